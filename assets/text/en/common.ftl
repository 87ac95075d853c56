verbatim = { $text }
out-of = { $some } / { $all }
on = On
off = Off

menu-choose = Choose
menu-select = Select
menu-accept = Accept
menu-back = Back
menu-settings = Settings
menu-title = Title screen
menu-quit = Quit

pause-heading = Paused
pause-resume = Resume
pause-restart = Start again
pause-controls = Controls

result-time = Time
result-purse = Purse
result-paid = { $purse } (+{ $paid })

settings-effects = Sound
settings-music = Music
settings-quality = Picture
settings-full-screen = Full screen
quality-auto = Automatic
quality-low = Low
quality-high = High

save-damaged = { $file } was damaged. It has been kept as { $kept }, and the last good copy, if there is one, is in use.
save-bad-setting = The setting “{ $name }” was not understood, and is back at its default.
save-newer = Your save is from a newer version of the game. It is left as it is, and nothing will be saved.
save-in-use = Another copy of the game is using your save, so this one cannot write to it.
save-refused = Your save could not be read or written: { $cause }. Play goes on, and the game keeps trying.

dev-readout = { $ms } ms a frame, { $entities } entities. F4 pauses, F5 plays one tick.
