foundry = Foundry
foundry-number = Foundry { $number }
foundry-objective = Reach the goal together
foundry-retry = Back to the checkpoint

level-first-steps = First Steps
level-first-steps-objective = Open the casting hall gate

hud-old-man = Old man
order-stay = Stay
order-follow = Follow
order-walk = Go
order-jump = Jump
order-get-up = Get up
order-rewind = Rewind

control-walk = Walk
control-jump = Jump, or jump off
control-use = Pull a lever
control-stay = Order: stay, and kneel for me
control-follow = Order: follow me
control-go = Order: go the way I face
control-leap = Order: jump
control-get-up = Order: get up, left or right
control-rewind = Hold to turn back time

teach-walk = Stretch your legs. The gate is far off to the right.
teach-follow = The machine does nothing unless it is told. Whistle for it to follow.
teach-jump = Jump. Hold it to go higher.
teach-call = You will need the machine. Call it over.
teach-kneel = Your knees are too old for this. Tell it to stay, and it will kneel.
teach-board = Walk up to it and jump onto its back.
teach-go = Tell it to go. It walks the way you face, and stops for nothing.
teach-gap-ahead = There is a pit ahead. Be ready to order a jump.
teach-gap = Now order a jump! It will leap from the very edge.
teach-rewind = If ever it goes wrong, hold this to turn back time.
teach-lever = The lever is high up. Ride on to the gate.
teach-halt = To reach the lever, first tell it to stay.
teach-throw = Order a jump from standing, and it throws you high.
teach-steer = Steer onto the ledge with the lever.
teach-use = Pull the lever.
teach-onward = The way is open. Call the machine along.
teach-both = The machine must get here too.
teach-get-up = It has fallen over. Tell it to get up, to the left or the right.

result-heading = Through, together
result-time = Time
result-best = Best time
result-hidden = Hidden gears
result-purse = Purse
result-paid = { $purse } (+{ $paid })
result-next = Next level
result-again = Play it again

lost-man-died = Too hard a landing
lost-man-died-remark = He was not built for that.
lost-hull = Scrap
lost-hull-remark = The hull has given way.
lost-man-fell = Down he goes
lost-man-fell-remark = The machine waits at the edge, for orders.
lost-machine-fell = Into the melt
lost-machine-fell-remark = It did exactly as it was told.
