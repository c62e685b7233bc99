const MOST_LISTED = 12;

/** The first few, so that a message stays a line or two. */
export function listed(items: readonly string[], most = MOST_LISTED): string {
  const more = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + more;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
