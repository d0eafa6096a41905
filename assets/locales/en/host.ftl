## What only the bot's operator can mend, as told to the application's owner and by `spelkast status`

trouble-damage = The database is damaged, so nothing is saved. Stop the bot, and restore a backup with `spelkast restore`.
trouble-missing = The database's file was moved or deleted, so new moves will be lost. Stop the bot, and put the file back or restore a backup.
trouble-disk = Nothing can be saved, as the disk is full or failing. Free some space, and play goes on by itself.
trouble-locked = Nothing can be saved, as another program has locked the database. Close that program.
trouble-stuck = Nothing is being saved, as the database doesn't answer. Check the disk.
trouble-start = The bot can't start, as it can't open its database.
trouble-room = The disk has less than { $megabytes } MB free. Free some space before moves can't be saved.
trouble-backups = The daily backup is failing. Check that `auto-backups` can be written, and that the disk has room.
trouble-traces = The last traces of deleted data can't be wiped. That takes free space of twice the database's size.
trouble-worker = A process that draws boards or plays for the computer keeps failing. Check that the machine has enough memory.
trouble-footer = You get this as the owner of this app, at most once a day for each cause. `spelkast status` and the log say more.

## `spelkast doctor --channel`

trial-message = A test by this bot's operator. It goes away in a moment.
trial-thread = Spelkast test { $number }
