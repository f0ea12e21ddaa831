## Matches between players

lobby = Lobby
    .about = Two to eight players, people or bots
    .arena = Arena
    .random = Random
    .random-about = Each match is on another arena, among those with room for everybody.
    .file-about = An arena from a file of your own.
    .players = Players
    .players-about = Choose a card above to change its character, its team or its bot.
    .bots = Bots
    .bots-about = How well all the bots play. Choose a bot's card to change only that one.
    .weak = Easy
    .fair = Normal
    .strong = Hard
    .mixed = Mixed
    .rules = Rules
    .custom = Custom
    .edit-rules = Teams and other rules…
    .teams = Teams
    .teams-about = A team wins together, but its blasts hurt its own. Each card can change sides.
    .no-team = None
    .player = Player
    .player-about = Change this player's character, team or strength.
    .character = Character
    .character-about = No two players are alike. If you pick a bot's character, the two swap.
    .own-character = Character
    .strength = Strength
    .strength-about = How well this bot plays.
    .team = Team
    .team-about = Everybody has a team, or nobody has. There are always at least two teams.
    .person = Player { $count }
    .person-short = P{ $count }
    .out = No room
    .left-out = { $count ->
        [one] This arena has too few starts, so one bot sits out.
       *[other] This arena has too few starts, so { $count } bots sit out.
    }
    .moved = Your arena had room for only { $count }, so this larger one is selected.
    .too-small = That arena has room for only { $room } players, and { $people } people have joined.
    .share = Add a second player on this keyboard
    .unshare = Remove the second player
    .join-keys = Join with the keyboard
    .join-pad = Join with a gamepad
    .second-move = Move (second)
    .start = Start
    .done = Done
    .join = Join
    .drop-out = Drop out
    .over = Match over

## The presets and the options of a battle

preset-party = Party
    .about = Kicks, punches and curses, and whoever is out throws bombs from the edge.
preset-classic = Classic
    .about = Bombs, range and speed. Whoever is out waits for the next round.
option-items = Tiles
    .about = A party adds kick, punch, pierce, line, the skull and a second bomb.
    .classic = Classic
    .party = Party
option-revenge = Revenge
    .about = Whoever is out throws bombs from the edge, and comes back with a hit.
    .off = No
    .on = Yes
option-wins = Wins
    .about = How many rounds win the match.
option-time = Time
    .about = How long a round lasts at most. Near its end, the walls close in.
