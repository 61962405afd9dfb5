/** Office suites know no paint-order, and would paint a label's halo over it. So the halo becomes a text of its own, behind it. */
function separateHalos(plate: SVGSVGElement): void {
  for (const label of plate.querySelectorAll("text[paint-order]")) {
    label.removeAttribute("paint-order");
    const halo = label.cloneNode(true) as Element;
    halo.setAttribute("fill", "none");
    halo.setAttribute("aria-hidden", "true");
    label.before(halo);
    for (const name of label.getAttributeNames()) if (name.startsWith("stroke")) label.removeAttribute(name);
  }
}

/** A plate as a file's text. XML has no way to write most control characters, which a label may hold. */
export function svgText(plate: SVGSVGElement): string {
  const copy = plate.cloneNode(true) as SVGSVGElement;
  separateHalos(copy);
  return new XMLSerializer().serializeToString(copy).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}
