"""What people have chosen that outlasts a table: quiet hours, auto-play and days of holiday."""

from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

USUAL_HOURS = "23:00-08:00"
DAY = 86400
WAITING_DAYS = 21


class Habits:
    """Its times are the host's, as the bot has no other way to know the hour or the date."""

    def __init__(self):
        self.server_zone, self.zones, self.hours = None, {}, {}
        self.auto_players = set()
        self.waits = defaultdict(list)
        """When duels began and ceased to wait for each person."""

    def choose(self, user, time_zone=None, my_time_zone=None, quiet_hours=None):
        self.server_zone = time_zone or self.server_zone
        self.zones[user] = my_time_zone or self.zones.get(user)
        self.hours[user] = quiet_hours or self.hours.get(user)

    def is_quiet(self, user, time):
        hour, hours = self.hour_for(user, time), self.hours.get(user) or USUAL_HOURS
        if hour is None or hours == "off":
            return False
        begin, end = (int(each[:2]) for each in hours.split("-"))
        return (hour - begin) % 24 < (end - begin) % 24

    def hour_for(self, user, time):
        zone = self.zones.get(user) or self.server_zone
        return zone and datetime.fromtimestamp(time, ZoneInfo(zone)).hour

    def begin_wait(self, user, now, until):
        """Returns until when a duel waits, which is whole days and a day at least."""
        waits = self.waits[user]
        began = waits.pop()[0] if waits and waits[-1][1] > now else now
        spent = sum(max(DAY, end - start) for start, end in waits)
        end = min(until, began + int(WAITING_DAYS + (3600 - spent) / DAY) * DAY)
        if end > began:
            waits.append((began, end))
        return end

    def end_wait(self, user, now):
        self.waits[user] = [(start, min(end, now)) for start, end in self.waits[user]]
