/** Why something was not done. Programs read the code, people the message. */
export interface Refusal {
  code: string;
  message: string;
}

export function refuse(code: string, message: string): Refusal {
  return { code, message };
}
