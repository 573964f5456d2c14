import { pathToFileURL } from 'node:url';
import type Sqlite from 'libsql';
import { loadLibsql } from './libsql';

/** libsql aborts the process when it is asked to bind a boolean. */
export type Values = (string | number)[];

/** Reading, from the live database or from a snapshot of it. */
export interface Queries {
  all<Row>(sql: string, values?: Values): Row[];
  /** For a query whose one column holds JSON and is named `json`. */
  parsed<Value>(sql: string, values: Values): Value[];
  /** The same, for long values: all are read now, and each is parsed when it is reached. */
  lazily<Value>(sql: string, values: Values): Iterable<Value>;
}

/** Queries on one connection, each prepared once. */
export class Reader implements Queries {
  private readonly statements = new Map<string, Sqlite.Statement<unknown[]>>();

  constructor(protected readonly sqlite: Sqlite.Database) {}

  all<Row>(sql: string, values: Values = []): Row[] {
    return this.statement(sql).all(values) as Row[];
  }

  parsed<Value>(sql: string, values: Values): Value[] {
    return this.all<{ json: string }>(sql, values).map(({ json }) => JSON.parse(json));
  }

  lazily<Value>(sql: string, values: Values): Iterable<Value> {
    const rows = this.all<{ json: string }>(sql, values);
    return {
      *[Symbol.iterator](): Generator<Value> {
        for (const { json } of rows) yield JSON.parse(json);
      },
    };
  }

  protected statement(sql: string): Sqlite.Statement<unknown[]> {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/**
 * A database file as it was at one moment, read-only, whatever is written to it meanwhile.
 * libsql keeps a closed connection's file open until its statements are collected. So the file is attached to an
 * empty database, under the name `saved`, and detaching it closes it at once.
 */
export class Snapshot extends Reader {
  private isOpen = true;

  constructor(
    file: string,
    private readonly onClose?: () => void,
  ) {
    super(new (loadLibsql())(':memory:'));
    this.statement('ATTACH ? AS saved').run([`${pathToFileURL(file)}?mode=ro`]);
    // A transaction takes its moment from its first read.
    this.sqlite.exec('BEGIN; PRAGMA saved.schema_version');
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    this.sqlite.exec('DETACH saved');
    this.sqlite.close();
    this.onClose?.();
  }
}
