import { useState } from "preact/hooks";
import { Markdown } from "../controls/Markdown";
import type { Question as QuestionSpec } from "../scene/documents";
import { t } from "../text/catalogue";

interface QuestionProps {
  spec: QuestionSpec;
  /** Set if the first answer is kept and handed in. It holds that answer, once there is one. */
  counted?: { option?: number };
  /** Shows the answer though none was chosen. */
  revealed?: boolean;
  onChoose?(option: number): void;
}

/** A multiple-choice question that explains its answer once one is chosen. */
export function Question({ spec: { question, options, answer, why }, counted, revealed, onChoose }: QuestionProps) {
  const [clicked, setClicked] = useState<number>();
  const chosen = counted ? counted.option : clicked;
  const isAnswered = chosen !== undefined || revealed;
  return (
    <div class="question" data-answered={isAnswered}>
      <p>
        <Markdown text={question} inline />
      </p>
      <div class="buttons">
        {options.map((option, i) => (
          <button
            key={i}
            type="button"
            aria-pressed={i === chosen}
            data-right={isAnswered ? i === answer : undefined}
            onClick={() => {
              setClicked(i);
              onChoose?.(i);
            }}
          >
            <Markdown text={option} inline />
          </button>
        ))}
      </div>
      {counted && <p class="aside">{t("question.firstCounts")}</p>}
      <p role="status">
        {chosen !== undefined && <strong>{t(chosen === answer ? "question.right" : "question.wrong")} </strong>}
        {isAnswered && <Markdown text={why} inline />}
      </p>
    </div>
  );
}
