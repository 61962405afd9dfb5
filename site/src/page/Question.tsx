import { useState } from "preact/hooks";
import { Markdown } from "../controls/Markdown";
import type { Question as QuestionSpec } from "../scene/documents";
import { t } from "../text/catalogue";

interface QuestionProps {
  spec: QuestionSpec;
  /** The option that was chosen on an earlier visit. */
  earlier?: number;
  /** Shows the answer though none was chosen. */
  revealed?: boolean;
  onChoose?(option: number): void;
}

/** A multiple-choice question that explains its answer once one is chosen. */
export function Question({ spec: { question, options, answer, why }, earlier, revealed, onChoose }: QuestionProps) {
  const [chosen = earlier, setChosen] = useState<number>();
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
              setChosen(i);
              onChoose?.(i);
            }}
          >
            <Markdown text={option} inline />
          </button>
        ))}
      </div>
      <p role="status">
        {chosen !== undefined && <strong>{t(chosen === answer ? "question.right" : "question.wrong")} </strong>}
        {isAnswered && <Markdown text={why} inline />}
      </p>
    </div>
  );
}
