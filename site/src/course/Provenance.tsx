import { t } from "../text/catalogue";
import { isOwn, type Listed } from "../workspace/library";

/** Who wrote a lesson that is not built in. */
export function provenanceOf(lesson: Listed): string | undefined {
  const author = lesson.author?.trim();
  if (!isOwn(lesson)) return undefined;
  return author ? t("course.by", { author }) : t("course.notOurs");
}

export function Provenance({ lesson }: { lesson: Listed }) {
  return isOwn(lesson) ? (
    <span class="provenance" title={t("course.notOursHelp")}>
      {provenanceOf(lesson)}
    </span>
  ) : null;
}
