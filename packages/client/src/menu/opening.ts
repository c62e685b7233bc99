// Apart from the menu, which leads to screens that open it.
import { signal } from "@preact/signals";

/** The title of the tab on show, while the menu is open. */
export const shown = signal<string>();

export function openMenu(): void {
  openMenuAt("New game");
}

export function openMenuAt(title: string): void {
  shown.value = title;
}

export function closeMenu(): void {
  shown.value = undefined;
}
