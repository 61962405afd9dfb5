export type Args = Record<string, string | number | Message>;

/** A sentence of the catalogue, not yet put into a language. The engine speaks in these. */
export interface Message {
  key: string;
  args?: Args;
  /** A message that is said before this one. */
  cause?: Message;
}
