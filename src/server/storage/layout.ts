/** Marks a log line that every seat may read. A query must repeat it exactly to use the index. */
export const IS_OPEN_LINE = `kind = 'log' AND json_extract(record, '$.secret') IS NOT 1`;

/**
 * The SQL that builds the database, in steps; `user_version` counts those that have run.
 * Add to the end, and never change a step that has been released.
 */
export const LAYOUT: readonly string[] = [
  `
  CREATE TABLE host (key TEXT NOT NULL) STRICT;

  CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    title TEXT NOT NULL,
    starter TEXT NOT NULL,
    steps_done INTEGER NOT NULL,
    played_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE seats (
    key TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables,
    id TEXT NOT NULL,
    role TEXT NOT NULL,
    name TEXT NOT NULL,
    own_dice INTEGER NOT NULL,
    UNIQUE (table_id, id)
  ) STRICT;

  CREATE TABLE records (
    table_id TEXT NOT NULL REFERENCES tables,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, id)
  ) STRICT;
  CREATE INDEX open_lines ON records (table_id, kind, id) WHERE ${IS_OPEN_LINE};

  CREATE TABLE history (
    sequence INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables,
    step INTEGER NOT NULL,
    entry TEXT NOT NULL
  ) STRICT;
  CREATE INDEX steps ON history (table_id, step);

  CREATE TABLE applied (
    table_id TEXT NOT NULL REFERENCES tables,
    seat TEXT NOT NULL,
    command TEXT NOT NULL,
    PRIMARY KEY (table_id, seat, command)
  ) STRICT, WITHOUT ROWID;
  `,
  `
  CREATE TABLE arrangements (
    table_id TEXT PRIMARY KEY REFERENCES tables,
    invitation TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL DEFAULT '{}'
  ) STRICT;

  CREATE TABLE claims (
    table_id TEXT NOT NULL,
    place TEXT NOT NULL,
    seat TEXT NOT NULL,
    PRIMARY KEY (table_id, place),
    FOREIGN KEY (table_id, seat) REFERENCES seats (table_id, id) ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE withdrawn (key TEXT PRIMARY KEY, role TEXT NOT NULL) STRICT, WITHOUT ROWID;

  INSERT INTO arrangements (table_id, invitation)
    SELECT id, replace(replace(hex(randomblob(4)), '0', 'X'), '1', 'Y') FROM tables;
  INSERT INTO seats
    SELECT hex(randomblob(18)), id, hex(randomblob(9)), 'screen', 'Table screen', 0 FROM tables;
  `,
  `
  ALTER TABLE tables ADD COLUMN deleted_at INTEGER;

  CREATE TABLE checkpoints (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables,
    name TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    records TEXT NOT NULL
  ) STRICT;
  CREATE INDEX moments ON checkpoints (table_id);

  CREATE TABLE designs (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    ruleset TEXT NOT NULL,
    design TEXT NOT NULL,
    deleted_at INTEGER
  ) STRICT;
  `,
  `
  CREATE TABLE design_versions (
    id TEXT PRIMARY KEY,
    design_id TEXT NOT NULL REFERENCES designs ON DELETE CASCADE,
    version INTEGER NOT NULL,
    design TEXT NOT NULL,
    made_by TEXT NOT NULL,
    replaced_by TEXT NOT NULL,
    replaced_at INTEGER NOT NULL,
    sitting_ends INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX versions ON design_versions (design_id);
  `,
  `
  ALTER TABLE records RENAME TO format_1_records;
  ALTER TABLE history RENAME TO format_1_history;
  ALTER TABLE checkpoints RENAME TO format_1_checkpoints;
  DROP INDEX open_lines;
  ALTER TABLE tables ADD COLUMN next_checkpoint INTEGER NOT NULL DEFAULT 1;

  CREATE TABLE records (
    table_id TEXT NOT NULL REFERENCES tables,
    holder TEXT NOT NULL,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    since INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (table_id, holder, kind, id)
  ) STRICT;
  CREATE INDEX open_lines ON records (table_id, holder, kind, id) WHERE ${IS_OPEN_LINE};
  CREATE INDEX listings ON records (table_id, kind, holder) WHERE kind = 'listing';
  CREATE INDEX records_since ON records (table_id, holder, since);

  CREATE TABLE past_records (
    table_id TEXT NOT NULL REFERENCES tables,
    holder TEXT NOT NULL,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (table_id, until, holder, kind, id)
  ) STRICT;

  CREATE TABLE history (
    sequence INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables,
    backstage TEXT NOT NULL,
    step INTEGER NOT NULL,
    entry TEXT NOT NULL
  ) STRICT;
  CREATE INDEX history_steps ON history (table_id, backstage, step);

  CREATE TABLE checkpoints (
    table_id TEXT NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE picture_uses (
    picture TEXT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables,
    PRIMARY KEY (picture, table_id)
  ) STRICT, WITHOUT ROWID;
  `,
  `
  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    ruleset TEXT NOT NULL,
    name TEXT NOT NULL,
    house TEXT NOT NULL,
    deleted_at INTEGER
  ) STRICT;

  ALTER TABLE designs ADD COLUMN game TEXT REFERENCES games ON DELETE CASCADE;
  `,
  `
  CREATE TABLE roads (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    name TEXT NOT NULL,
    road TEXT NOT NULL,
    deleted_at INTEGER
  ) STRICT;
  `,
];
