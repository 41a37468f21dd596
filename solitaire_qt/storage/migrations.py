"""The statements that lead from each version of the database to the next (see docs/formats.md).

A new database runs them all, so it cannot differ from an upgraded one. Those of a released version
never change. They are plain SQL, because the program's other code knows only the latest tables.
"""

_VERSION_1 = (
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, chosen INTEGER NOT NULL DEFAULT 0,
        vegas INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE sessions (
        id TEXT PRIMARY KEY, player INTEGER NOT NULL, result_id TEXT NOT NULL, game TEXT NOT NULL,
        deal INTEGER NOT NULL, options TEXT NOT NULL, pack TEXT NOT NULL, revision TEXT NOT NULL,
        cursor INTEGER NOT NULL, seconds REAL NOT NULL, timed INTEGER NOT NULL, aids TEXT NOT NULL,
        moves INTEGER NOT NULL, started INTEGER NOT NULL, won INTEGER NOT NULL,
        turn INTEGER NOT NULL DEFAULT 0, shelved REAL) WITHOUT ROWID""",
    """CREATE TABLE steps (
        session TEXT NOT NULL, number INTEGER NOT NULL, moves TEXT NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (session, number)) WITHOUT ROWID""",
    """CREATE TRIGGER steps_go_with_session AFTER DELETE ON sessions
        BEGIN DELETE FROM steps WHERE session = old.id; END""",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY AUTOINCREMENT, player INTEGER NOT NULL, result_id TEXT NOT NULL,
        game TEXT NOT NULL, deal INTEGER NOT NULL, won INTEGER NOT NULL, score INTEGER NOT NULL,
        scoring TEXT NOT NULL, moves INTEGER NOT NULL, seconds REAL NOT NULL,
        timed INTEGER NOT NULL, free_play INTEGER NOT NULL, aids TEXT NOT NULL,
        options TEXT NOT NULL, start_options TEXT NOT NULL, pack TEXT, finished REAL NOT NULL,
        UNIQUE (player, result_id))""",
    # Every figure of the statistics comes from this index alone, in order.
    """CREATE INDEX results_figures ON results
        (player, free_play, game, scoring, won, timed, seconds, moves, score, aids, finished)""",
    """CREATE TABLE vegas (
        player INTEGER NOT NULL, result_id TEXT NOT NULL, score INTEGER NOT NULL,
        PRIMARY KEY (player, result_id)) WITHOUT ROWID""",
)

# Whether the rules were on at a session's first move, whatever was set in the steps before it.
_BEGAN_BY_THE_RULES = """coalesce(
    (SELECT moves LIKE '%rules=on%' FROM steps
        WHERE session = sessions.id AND moves LIKE 'set:rules=%' AND number <
            (SELECT min(number) FROM steps WHERE session = sessions.id AND moves NOT LIKE 'set:%')
        ORDER BY number DESC LIMIT 1),
    options LIKE '%rules=on%')"""

_VERSION_2 = (
    "ALTER TABLE steps ADD COLUMN shown INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE sessions ADD COLUMN waiting INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE sessions ADD COLUMN set_up TEXT NOT NULL DEFAULT ''",
    # A column of `results` is also a field of `Result`, with the same default.
    "ALTER TABLE results ADD COLUMN score_counts INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE results ADD COLUMN shown INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE results ADD COLUMN changes TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE results ADD COLUMN verdict TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE results ADD COLUMN late INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE results ADD COLUMN set_up TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE results ADD COLUMN variant TEXT",  # no field: it only spares working that out
    "CREATE INDEX results_due ON results (id) WHERE verdict = 'due'",
    """CREATE TABLE daily_wins (
        player INTEGER NOT NULL, result_id TEXT NOT NULL, late INTEGER NOT NULL,
        PRIMARY KEY (player, result_id)) WITHOUT ROWID""",
    "DROP INDEX IF EXISTS results_figures",
    """CREATE INDEX results_figures ON results (player, free_play, game, scoring, won, timed,
        seconds, moves, score, aids, finished, score_counts, shown, verdict, variant, set_up)""",
    """CREATE TABLE identities (
        player INTEGER NOT NULL, result_id TEXT NOT NULL, game TEXT NOT NULL,
        deal INTEGER NOT NULL, pack TEXT, aids TEXT NOT NULL, seconds REAL NOT NULL,
        timed INTEGER NOT NULL, moved INTEGER NOT NULL, ended INTEGER NOT NULL DEFAULT 0,
        settings TEXT NOT NULL DEFAULT '', PRIMARY KEY (player, result_id)) WITHOUT ROWID""",
    "CREATE INDEX identities_by_deal ON identities (player, game, deal)",
    f"""INSERT OR IGNORE INTO identities
        (player, result_id, game, deal, pack, aids, seconds, timed, moved, ended)
        SELECT player, result_id, game, deal, pack, group_concat(aids, ' '), max(seconds),
            min(timed OR NOT started),
            max(CASE WHEN started OR aids LIKE '%restart%' THEN 1 + {_BEGAN_BY_THE_RULES}
                ELSE 0 END),
            2 * max(won)
        FROM sessions GROUP BY player, result_id""",
    # A deal that has its result owes no loss, so that looking at it again changes nothing.
    """INSERT OR IGNORE INTO identities
        (player, result_id, game, deal, pack, aids, seconds, timed, moved, ended)
        SELECT player, result_id, game, deal, pack, aids, seconds, timed, 0,
            1 + (won AND NOT free_play)
        FROM results WHERE true
        ON CONFLICT (player, result_id) DO UPDATE SET moved = 0, ended = excluded.ended,
            aids = aids || ' ' || excluded.aids, seconds = max(seconds, excluded.seconds)""",
    "CREATE TABLE definitions (game TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID",
    "DELETE FROM vegas WHERE score = 0",  # a row now means that the stake is in the balance
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_VERSION_1, _VERSION_2)
