type ColumnKind =
  | Uint8ArrayConstructor
  | Int16ArrayConstructor
  | Uint16ArrayConstructor
  | Int32ArrayConstructor
  | Uint32ArrayConstructor;
type Storage = InstanceType<ColumnKind>;

/** How a column is stored, and (for the type checker alone) what its numbers mean. */
type Column<Value extends number> = ColumnKind & { readonly holds?: Value };

export function column<Value extends number = number>(kind: ColumnKind): Column<Value> {
  return kind;
}

/** Rows stay dense and in the order they were added, so a row's number changes when earlier ones are removed. */
export type Table<Row extends number, Columns extends Record<string, Column<number>>> = { count: number } & {
  readonly [Name in keyof Columns]: Record<Row, NonNullable<Columns[Name]["holds"]>>;
};

interface AnyTable {
  count: number;
}

function columnsOf(table: AnyTable): [string, Storage][] {
  return Object.entries(table).filter(([name]) => name !== "count");
}

function capacityOf(table: AnyTable): number {
  for (const name in table) if (name !== "count") return Reflect.get(table, name).length;
  return 0;
}

export function createTable<Row extends number, Columns extends Record<string, Column<number>>>(
  columns: Columns,
): Table<Row, Columns> {
  const empty = Object.entries(columns).map(([name, Kind]) => [name, new Kind(0)]);
  return Object.fromEntries([["count", 0], ...empty]);
}

/** A column's memory, for a search that reads several rows at once. */
export function bytesOf<Row extends number>(column: Record<Row, number>): DataView {
  const { buffer, byteOffset, byteLength } = column as unknown as Storage;
  return new DataView(buffer, byteOffset, byteLength);
}

/** Adds a row of zeros. Columns may be replaced by longer ones, so do not hold one across this call. */
export function addRow(table: AnyTable): number {
  if (table.count === capacityOf(table)) {
    for (const [name, old] of columnsOf(table)) {
      const longer = new (old.constructor as ColumnKind)(Math.max(64, old.length * 2));
      longer.set(old);
      Reflect.set(table, name, longer);
    }
  }
  return table.count++;
}

/** `rows` must ascend. */
export function removeRows(table: AnyTable, rows: readonly number[]): void {
  if (rows.length === 0) return;
  const remaining = table.count - rows.length;
  for (const [, storage] of columnsOf(table)) {
    rows.forEach((row, removed) => {
      storage.copyWithin(row - removed, row + 1, rows[removed + 1] ?? table.count);
    });
    storage.fill(0, remaining, table.count);
  }
  table.count = remaining;
}

/** The same rows without the spare room, sharing their memory. */
export function withoutSpareRows<Rows extends AnyTable>(table: Rows): Rows {
  const used = columnsOf(table).map(([name, storage]) => [name, storage.subarray(0, table.count)]);
  return Object.fromEntries([["count", table.count], ...used]);
}
