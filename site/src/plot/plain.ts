import { createContext } from "preact";

/** Set in a part of a lesson. A picture there has no menus, no card and no legend, so it names its runs itself. */
export const Plain = createContext(false);
