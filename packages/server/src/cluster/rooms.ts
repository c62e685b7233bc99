const NOBODY: ReadonlySet<string> = new Set();

/** Which sockets are in which rooms, as Socket.IO has it: each is also in a room of its own name. */
export class Rooms {
  private readonly members = new Map<string, Set<string>>();
  private readonly rooms = new Map<string, Set<string>>();

  membersOf(room: string): ReadonlySet<string> {
    return this.members.get(room) ?? NOBODY;
  }

  arrive(socket: string): void {
    this.leave(socket);
    this.rooms.set(socket, new Set());
    this.enter(socket, socket);
  }

  /** False for a socket that is not here. */
  enter(socket: string, room: string): boolean {
    if (!this.rooms.get(socket)?.add(room)) return false;
    this.members.set(room, (this.members.get(room) ?? new Set<string>()).add(socket));
    return true;
  }

  exit(socket: string, room: string): boolean {
    if (!this.rooms.get(socket)?.delete(room)) return false;
    const members = this.members.get(room);
    if (members?.delete(socket) && members.size === 0) this.members.delete(room);
    return true;
  }

  leave(socket: string): void {
    for (const room of this.rooms.get(socket) ?? []) this.exit(socket, room);
    this.rooms.delete(socket);
  }

  get sockets(): string[] {
    return [...this.rooms.keys()];
  }
}
