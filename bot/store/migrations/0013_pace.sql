-- Quiet hours, in minutes after midnight. They are off if both are the same.
ALTER TABLE users ADD COLUMN time_zone TEXT;
ALTER TABLE users ADD COLUMN quiet_from INTEGER NOT NULL DEFAULT 1380;
ALTER TABLE users ADD COLUMN quiet_until INTEGER NOT NULL DEFAULT 480;
-- UTC is also what a server has that never chose a zone.
ALTER TABLE guilds ADD COLUMN chose_utc INTEGER NOT NULL DEFAULT 0;
