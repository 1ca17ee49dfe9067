export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

/** Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

export function say(id: string, text: string, failed = false): void {
  byId(id).textContent = text;
  byId(id).classList.toggle("failed", failed);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
