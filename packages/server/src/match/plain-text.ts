/** Line breaks and other controls, which a terminal or a log would act on. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;
/** Marks that reorder the text around them, and halves of a character. */
const UNWANTED = /[\p{Bidi_Control}\p{Surrogate}]/gu;
/** U+2800 is the empty Braille cell. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

/** A name or a line of chat as it is kept, or nothing if it would show as blank. Markup stays as it was typed. */
export function plainText(typed: string): string | undefined {
  const text = typed.replace(CONTROLS, " ").replace(UNWANTED, "").trim();
  return VISIBLE.test(text) ? text : undefined;
}
