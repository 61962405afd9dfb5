// On a touch screen, a vertical swipe scrolls the page and does nothing else. So a touch acts only once it is clearly a tap or a sideways drag.

/** A touch that stays within so many pixels is a tap. */
const slop = 8;

/** What a press is meant as. A mouse drags at once, and a finger by setting off sideways. Its element needs `touch-action: pan-y`. */
export class Press {
  intent: "unknown" | "drag" | "scroll";

  constructor(private readonly first: PointerEvent) {
    this.intent = first.pointerType === "mouse" ? "drag" : "unknown";
  }

  /** Takes a move of the same pointer, and returns whether it drags. */
  drags({ clientX, clientY }: PointerEvent): boolean {
    const [across, down] = [Math.abs(clientX - this.first.clientX), Math.abs(clientY - this.first.clientY)];
    if (this.intent === "unknown" && Math.max(across, down) > slop) this.intent = across > down ? "drag" : "scroll";
    return this.intent === "drag";
  }

  /** The browser has taken the touch for itself. */
  scrolls(): void {
    this.intent = "scroll";
  }
}
