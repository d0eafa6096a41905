"""Stand in for Discord on this machine, so that the real `spelkast run` can be tested.

async with LoopbackDiscord() as discord, BotProcess(discord) as bot:
    channel = discord.add_channel(discord.add_guild())
    ada = discord.add_person("Ada")
    await bot.start()
    await ada.command(channel, "codebreaker solo", colours=6)
    table = await ada.wait_for(lambda message: message.buttons, channel)
    await ada.press(table, "Give up")
"""

from bot.devtools.loopback.faults import Fault
from bot.devtools.loopback.interaction import Interaction
from bot.devtools.loopback.message import Attachment, Message
from bot.devtools.loopback.network import Uplink
from bot.devtools.loopback.process import BotProcess
from bot.devtools.loopback.server import LoopbackDiscord
from bot.devtools.loopback.user import LoopbackUser
from bot.devtools.loopback.world import Change, Channel, Guild

__all__ = [
    "Attachment",
    "BotProcess",
    "Change",
    "Channel",
    "Fault",
    "Guild",
    "Interaction",
    "LoopbackDiscord",
    "LoopbackUser",
    "Message",
    "Uplink",
]
