-- Who shared a board, so that they can withdraw it. A board is served while any claim on it stands.
-- A board with no rows here cannot be withdrawn; if it has no document either, it was taken down.
CREATE TABLE claims (
  board    TEXT    NOT NULL,
  digest   TEXT    NOT NULL, -- of the sharer's secret and the next column; '' if they had no secret
  untitled TEXT    NOT NULL, -- the id that the board has without a title
  changes  INTEGER NOT NULL, -- how often it was withdrawn or renewed: it stands when this is even
  PRIMARY KEY (board, digest)
);

CREATE INDEX claims_digest ON claims (digest);
