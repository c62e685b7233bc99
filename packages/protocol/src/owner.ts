/** Carries the secret by which a browser or a program is known as the owner of what it stores. */
export const KEY_HEADER = "X-Formicary-Key";
