-- Every change to a class first adds 1 to its version, which locks its row and numbers the change.
CREATE TABLE classes (
  code        TEXT    NOT NULL PRIMARY KEY,
  teacher     TEXT    NOT NULL, -- the digest of the teacher's secret
  expires     BIGINT  NOT NULL, -- seconds since 1970
  version     BIGINT  NOT NULL,
  settled     BIGINT  NOT NULL, -- the last version that changed more than pupils' screens
  locked      INTEGER NOT NULL, -- 1 if nobody more may join
  follow      INTEGER NOT NULL, -- 1 if pupils' screens follow the teacher's
  projected   BIGINT  NOT NULL, -- the pupil whom the teacher's screen follows, or 0
  collections INTEGER NOT NULL, -- how often the teacher has asked for everyone's work
  run         TEXT    NOT NULL  -- JSON: how far the teacher's board has run
);

CREATE INDEX classes_expires ON classes (expires);

CREATE TABLE pupils (
  class     TEXT    NOT NULL,
  id        BIGINT  NOT NULL, -- the version at which they joined
  digest    TEXT    NOT NULL, -- of their secret
  nickname  TEXT    NOT NULL,
  collected INTEGER NOT NULL, -- the last of the collections that they answered
  shown     BIGINT  NOT NULL, -- the version at which their screen last came
  seen      BIGINT  NOT NULL, -- and the time, in seconds since 1970
  screen    TEXT    NOT NULL, -- JSON: their tile on the teacher's wall
  PRIMARY KEY (class, id)
);

-- What the teacher sends and pupils hand in. As in boards, the document is last.
CREATE TABLE class_documents (
  class    TEXT    NOT NULL,
  owner    BIGINT  NOT NULL, -- a pupil's id, or 0 for the teacher
  name     TEXT    NOT NULL,
  number   BIGINT  NOT NULL, -- the version at which it was stored
  created  BIGINT  NOT NULL,
  size     INTEGER NOT NULL,
  document TEXT    NOT NULL,
  PRIMARY KEY (class, owner, name)
);

CREATE INDEX class_documents_size ON class_documents (size);
