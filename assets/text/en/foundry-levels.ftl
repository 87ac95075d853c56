# Each level's title, objective, a hint for each stretch between its checkpoints, and its lines.

level-first-steps = First Steps
level-first-steps-objective = Open the casting hall gate
level-first-steps-hint-1 = Tell the machine to stay, jump onto its back, face right and tell it to go.
level-first-steps-hint-2 = Ride toward the pit and order a jump in the last ten metres. The machine picks its own moment.
level-first-steps-hint-3 = Ride up to the gate, order it to stay, then order a jump, and steer left as you fly.

level-dead-weight = Dead Weight
level-dead-weight-objective = Put the machine where its weight counts
level-dead-weight-hint-1 = Lead it onto the plate and tell it to stay. A lever beyond the gate holds the gate for good.
level-dead-weight-hint-2 = Spikes do nothing to iron feet. Ride.
level-dead-weight-hint-3 = Send it through the beams alone and tell it to stay on the plate. Then press the button and run.
say-dead-weight = “Forty years I carried this foundry. Today you carry me.” The machine: “Toot.”
say-spikes = “Spikes. In a place of work. I did write to the management.”
say-dead-weight-end = “I never called you fat. I said load-bearing.”

level-high-hopes = High Hopes
level-high-hopes-objective = Fetch the key, then get the machine up the cliff
level-high-hopes-hint-1 = Halt just short of the first ledge and be thrown onto it. The key is at the far end.
level-high-hopes-hint-2 = Ride until the cliff stops you: that puts the machine on the lift. Be thrown to the top.
level-high-hopes-hint-3 = The button on the ledge lowers the bridge, but not for long. Order it to follow as you go.
say-high-hopes = “The garrison has the high furnace, and my key is on a shelf. Throw me. Gently.”
say-lift = “You take the lift. I shall take the usual indignity.”
say-high-hopes-end = The machine: “Toot?” “No. Not again just for fun.”

level-kick-start = Kick Start
level-kick-start-objective = Kick a way through the barrel store
level-kick-start-hint-1 = Ride and order it to follow: it kicks the barrels into the pit, but stops at the edge itself.
level-kick-start-hint-2 = Kick the barrels down the slope at the sentries, then jump the gap.
level-kick-start-hint-3 = Nobody outruns that belt. The lever on its roof turns it round.
say-kick-start = “Mind the barrels.” The machine: “Toot.” “That is not a mind-the-barrels toot.”
say-sentries = “Sentries, with their backs turned. And such a nice slope.”
say-conveyor = “I built this belt. I know where I put the lever, and I am sorry.”

level-hook-and-line = Hook and Line
level-hook-and-line-objective = Winch the bridge down and the machine up
level-hook-and-line-hint-1 = Hook the top of the raised bridge, reel in until it tips, and let go.
level-hook-and-line-hint-2 = From the foot of the cliff, hook the ring, reel right in, wait for the swing to die, and pay out.
level-hook-and-line-hint-3 = Stand beyond the plate and winch the crate off its shelf onto it. The gate wants the lever too.
say-hook-and-line = “The docks. Nothing here is on the ground if it could be on a rope.”
say-crate = “Something heavy must stay on that plate, and I am not leaving you.”

level-hand-over-hand = Hand over Hand
level-hand-over-hand-objective = Cross the dry docks on two ropes
level-hand-over-hand-hint-1 = Reel in short, hook the next ring with the other rope, release the first, and reel in again.
level-hand-over-hand-hint-2 = The gate wants both the target shot and the lever pulled.
level-hand-over-hand-hint-3 = The raised bridge is in your way. Mark its target while you hang.
say-hand-over-hand = “Hooks slide off that polished roof. It is rings or nothing, and I have seen the nothing.”
say-hand-over-hand-end = “My eyes are shut. Have we arrived?” The machine: “Toot.”

level-night-watch = Night Watch
level-night-watch-objective = Get past the watch and let the machine in
level-night-watch-hint-1 = Be thrown over the gate. Let the sentry glimpse you, run back, and press the button as he passes under.
level-night-watch-hint-2 = Be thrown up behind him, stun him, pull the lever and drop off the far end.
level-night-watch-hint-3 = The wire opens the gate and calls the guard. Send the machine first: it answers whoever hits it.
say-night-watch = “Wait here, and look like a crane.”
say-tripwire = “A tripwire. After you.”

level-false-alarm = False Alarm
level-false-alarm-objective = Stop the runners before they reach their bells
level-false-alarm-hint-1 = Before he sees you, pull the lever on the ledge. It raises spikes between him and his bell.
level-false-alarm-hint-2 = The gun reaches a little further than he sees. Halt by the lamp, and mark him.
say-false-alarm = “The one with the feather runs for the bell. He has never once looked where he is going.”
say-second-runner = “Another, up there. You can reach him before he can see you. Just.”

level-umbrella = Umbrella
level-umbrella-objective = Shelter under the hull
level-umbrella-hint-1 = A rider would burn. Tell it to go, and walk along underneath it.
level-umbrella-hint-2 = It walks a little faster than you. Start under its nose, and do not stop.
level-umbrella-hint-3 = Keep behind the machine and let it take the shots. Pass the crusher just as it rises.
say-umbrella = “The high furnace. They have it running so hot that it rains fire.”
say-more-beams = “Three. If you stop to look at something, I shall haunt you.”
say-cover = “Rifles. Be a wall, there's a good fellow.”

level-last-leg = Last Leg
level-last-leg-objective = Find three legs
level-last-leg-hint-1 = A leg lies at the top of the steps behind you. Two are enough to ride over the spikes.
level-last-leg-hint-2 = Creep up on the sentry, stun him and take the leg. The last is on the ledge with the lever.
level-last-leg-hint-3 = Fit every leg before you try the gap.
say-last-leg = “I shut my eyes for five minutes. Who steals legs?” The machine, faintly: “Toot.”
say-leg-thief = “That man is guarding your leg. Stay here. Well, obviously.”
say-last-leg-end = “Four! Now do not put them down anywhere.”

level-shield-wall = Shield Wall
level-shield-wall-objective = Break through the furnace guard
level-shield-wall-hint-1 = Send the machine in, mark them, and come up behind it to stun the shield bearer.
level-shield-wall-hint-2 = Keep moving while grenades fall. Be thrown up to the grenadier and stun him.
level-shield-wall-hint-3 = No shield stops a barrel.
say-shield-wall = “They have heard about us, and brought a door.”
say-grenadier = “A grenadier. When the red ring lands, be somewhere else.”

level-last-shift = Last Shift
level-last-shift-objective = Put out the high furnace and go home
level-last-shift-hint-1 = Walk under the hull. The gate wants the machine on the plate and the lever pulled.
level-last-shift-hint-2 = Hook the ring over the cliff, and winch.
level-last-shift-hint-3 = Mark the runner from by the lamp, then jump the gap.
level-last-shift-hint-4 = The bridge wants the target shot and the lever pulled. Ride over the spikes.
say-last-shift = “One more shift, old friend. Then I oil you, and you let me sleep.”
say-last-shift-end = “There. Out.” The machine: “Toot.” “Yes. So do I.”
