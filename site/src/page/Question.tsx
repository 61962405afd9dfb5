import { useState } from "preact/hooks";
import { Markdown } from "../controls/Markdown";
import { chosenIn, type ListedCheck, type Question as QuestionSpec } from "../scene/documents";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { type PartTopic, placeName } from "../workspace/library";

interface QuestionProps {
  spec: QuestionSpec;
  chosen: number | undefined;
  /** Shows the answer though none was chosen. */
  revealed?: boolean;
  note?: string;
  onChoose(option: number): void;
}

/** A multiple-choice question that explains its answer once one is chosen. */
function Question({ spec: { question, options, answer, why }, chosen, revealed, note, onChoose }: QuestionProps) {
  const isAnswered = chosen !== undefined || revealed;
  return (
    <div class="question" data-answered={isAnswered}>
      <Markdown text={question} />
      <div class="buttons">
        {options.map((option, i) => (
          <button
            key={i}
            type="button"
            aria-pressed={i === chosen}
            data-right={isAnswered ? i === answer : undefined}
            onClick={() => onChoose(i)}
          >
            <Markdown text={option} inline />
          </button>
        ))}
      </div>
      {note && <p class="aside">{note}</p>}
      <div role="status">
        {chosen !== undefined && <strong>{t(chosen === answer ? "question.right" : "question.wrong")} </strong>}
        {isAnswered && <Markdown text={why} />}
      </div>
    </div>
  );
}

/** A check whose first answer is kept and handed in. */
export function CountedQuestion({ listed }: { listed: ListedCheck }) {
  const { progressMade, recordChoice } = useWorkspace().progress;
  return (
    <Question
      spec={listed.check}
      chosen={chosenIn(progressMade.value, listed)}
      note={t("question.firstCounts")}
      onChoose={(option) => recordChoice(listed, option)}
    />
  );
}

/** A prediction, or a check in a talk. Choosing leads to the place of its answer, and nothing is kept. */
export function OpenQuestion({ topic, spec }: { topic: PartTopic; spec: QuestionSpec }) {
  const { readPlace } = useWorkspace().route;
  const [chosen, setChosen] = useState<number>();
  const choose = (option: number) => {
    setChosen(option);
    if (!topic.answered) void readPlace(placeName({ ...topic, answered: true }));
  };
  return (
    <Question spec={spec} chosen={topic.answered ? chosen : undefined} revealed={topic.answered} onChoose={choose} />
  );
}
