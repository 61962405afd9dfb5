import { useState } from "preact/hooks";
import { t } from "../text/catalogue";
import { ignoreSecondClick } from "./doubleClick";

interface Props {
  label: string;
  question: string;
  onConfirm(): void;
}

/** A button for what cannot be taken back. It asks first, on a line of its own. */
export function ConfirmButton({ label, question, onConfirm }: Props) {
  const [isAsking, setAsking] = useState(false);
  const ask = () => {
    ignoreSecondClick();
    setAsking(true);
  };
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <button type="button" class="link" aria-expanded={isAsking} onClick={ask}>
        {label}
      </button>
      {isAsking && (
        <div class="note confirming" role="status">
          <p>{question}</p>
          <div class="buttons">
            <button type="button" onClick={confirm}>
              {t("confirm.yes")}
            </button>
            <button type="button" onClick={() => setAsking(false)}>
              {t("confirm.no")}
            </button>
          </div>
        </div>
      )}
    </>
  );
}
