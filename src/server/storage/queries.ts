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

/** The database as it was at one moment, whatever is written to it meanwhile. */
export interface Snapshot extends Queries {
  close(): void;
}

/** Queries on one connection, each prepared once. */
export class Reader implements Queries {
  private readonly statements = new Map<string, Sqlite.Statement<unknown[]>>();

  constructor(protected readonly sqlite: Sqlite.Database) {}

  all<Row>(sql: string, values: Values = []): Row[] {
    try {
      return this.statement(sql).all(values) as Row[];
    } catch (error) {
      throw this.explain(error);
    }
  }

  parsed<Value>(sql: string, values: Values): Value[] {
    return this.all<{ json: string }>(sql, values).map(({ json }) => this.parse(json));
  }

  lazily<Value>(sql: string, values: Values): Iterable<Value> {
    const rows = this.all<{ json: string }>(sql, values);
    const parse = (json: string): Value => this.parse(json);
    return {
      *[Symbol.iterator](): Generator<Value> {
        for (const { json } of rows) yield parse(json);
      },
    };
  }

  /** What to throw in place of an error that a read has met. */
  protected explain(error: unknown): unknown {
    return error;
  }

  protected statement(sql: string): Sqlite.Statement<unknown[]> {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private parse<Value>(json: string): Value {
    try {
      return JSON.parse(json);
    } catch (error) {
      throw this.explain(error);
    }
  }
}

/**
 * Opens a file on an empty connection, under the name `saved`. libsql keeps a closed connection's own file open
 * until its statements are collected, but one that is attached closes as soon as it is detached.
 */
export function attachReadOnly(sqlite: Sqlite.Database, file: string): void {
  sqlite.exec(`ATTACH '${pathToFileURL(file).href.replaceAll("'", "''")}?mode=ro' AS saved`);
}

/** A connection of its own, held in one read transaction. */
export class FileSnapshot extends Reader implements Snapshot {
  private isOpen = true;

  constructor(
    file: string,
    private readonly owner?: { onClose(): void; explain(error: unknown): unknown },
  ) {
    super(new (loadLibsql())(':memory:'));
    attachReadOnly(this.sqlite, file);
    // A transaction takes its moment from its first read.
    this.sqlite.exec('BEGIN; PRAGMA saved.schema_version');
  }

  /** How many of the layout's steps the file has had. */
  get stepsRun(): number {
    return this.all<{ user_version: number }>('PRAGMA saved.user_version')[0]?.user_version ?? 0;
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    this.sqlite.exec('DETACH saved');
    this.sqlite.close();
    this.owner?.onClose();
  }

  protected override explain(error: unknown): unknown {
    return this.owner ? this.owner.explain(error) : error;
  }
}
