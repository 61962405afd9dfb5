// Says what a host's Content-Security-Policy forbids. index.html shows the message until this script proves that scripts run.

/** What the page cannot work without, by the start of the directive that governs it. docs/slides.md has the whole policy. */
function needOf({ effectiveDirective: directive, blockedURI }: SecurityPolicyViolationEvent): string | undefined {
  if (directive.startsWith("script-src")) {
    if (blockedURI.includes("eval")) return "script-src 'wasm-unsafe-eval'";
    return blockedURI === "inline" ? "script-src 'unsafe-inline'" : "script-src 'self'";
  }
  if (directive.startsWith("style-src")) return "style-src 'unsafe-inline'";
  if (directive === "require-trusted-types-for") return "no require-trusted-types-for";
  return /^(worker|child)-src/.test(directive) && blockedURI.startsWith("blob") ? "worker-src blob:" : undefined;
}

export function watchPolicy(): void {
  const message = document.getElementById("forbidden") as HTMLElement;
  const needs = new Set<string>();
  message.hidden = true;
  addEventListener("securitypolicyviolation", (event) => {
    const need = event.disposition === "enforce" && needOf(event);
    if (!need) return;
    (message.querySelector("code") as HTMLElement).textContent = [...needs.add(need)].join("; ");
    message.hidden = false;
  });
}
