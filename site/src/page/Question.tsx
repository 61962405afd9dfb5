import { useState } from "preact/hooks";
import { t } from "../text/catalogue";
import { Line } from "../text/Prose";

interface QuestionProps {
  /** The catalogue key under which its question, options and explanation stand. */
  textKey: string;
  answer: number;
  onChoose?(): void;
}

/** A multiple-choice question that explains its answer once one is chosen. */
export function Question({ textKey, answer, onChoose }: QuestionProps) {
  const [chosen, setChosen] = useState<number>();
  const options = t(`${textKey}.options`).split("\n");
  return (
    <div class="question">
      <p>
        <Line text={t(`${textKey}.question`)} />
      </p>
      <div class="buttons">
        {options.map((option, i) => (
          <button
            key={option}
            type="button"
            aria-pressed={i === chosen}
            data-right={chosen === undefined ? undefined : i === answer}
            onClick={() => {
              setChosen(i);
              onChoose?.();
            }}
          >
            <Line text={option} />
          </button>
        ))}
      </div>
      <p role="status">
        {chosen !== undefined && (
          <>
            <strong>{t(chosen === answer ? "question.right" : "question.wrong")}</strong>{" "}
            <Line text={t(`${textKey}.why`)} />
          </>
        )}
      </p>
    </div>
  );
}
