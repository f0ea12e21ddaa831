tomjerry = Tom & Jerry
    .slogan = A house full of cheese. And of cats.
    .blurb = Clear every room of cheese. One slip, and you start again from nothing.
    .standard = The house
    .stage = Level
    .won = Not a crumb of cheese is left.
    .lost = The cats have the house to themselves.
    .score =
        { $count ->
            [one] 1 cheese
           *[other] { $count } cheeses
        }
tomjerry-panel =
    .level = Level
    .lives = Lives
    .to-level = { $left } to level { $level }
    .to-win = { $left } to win
    .done = All eaten!

## The manual

tomjerry-jerry = Jerry
    .text = He runs while you hold a key, and he is faster than any cat.
    .touch = He runs while you hold the cross, or swipe and keep your finger down. He is faster than any cat.
tomjerry-cheese = Cheese
    .text = One point each. Every 100 bring the next level, up to level 4. Eat them all and you win.
tomjerry-tom = Tom
    .text = His touch costs you a life. He shows a "!" when he has seen you, and a "?" when he has lost you.
tomjerry-basket = Basket
    .text = New cats come in by the baskets farthest from you. For their first second they are harmless.
tomjerry-death = Lives
    .text = You have { $count ->
        [one] one life
       *[other] { $count } lives
    }. Each death takes you back to level 1, with no points and all the cheese back.
tomjerry-record = Your record
    .text = What counts is the most cheese that you ate in one life; in a tie, the shorter time.
tomjerry-levels = The four levels
tomjerry-level-1 = Level 1 · Easy
    .text = From the start. Two slow cats wander about, and take no notice of you.
tomjerry-level-2 = Level 2 · Intermediate
    .text = From 100 cheeses. Four cats, who chase you on sight. Turn a corner to lose them.
    .banner = Two more cats, and they chase you on sight!
tomjerry-level-3 = Level 3 · Power
    .text = From 200 cheeses. You are invisible, and no cat can hurt you. You blink for the last 10 cheeses.
    .banner = You are invisible! Now for the hardest corners.
tomjerry-level-4 = Level 4 · Hard
    .text = From 300 cheeses. Six faster cats hunt you, and some try to cut you off.
    .banner = Six cats, and they know where you are!
tomjerry-other-houses = In other houses
tomjerry-tunnel = Tunnel
    .text = Go out on one side, and come in on the other. The cats know the way too.
tomjerry-flap = Cat flap
    .text = Only the cats get through, and they cannot see you from behind it.

## The debug view

tomjerry-debug =
    .best = best { $count }
    .entering = enters
    .prowling = prowls
    .spotting = spots
    .chasing = chases
    .pouncing = pounces
    .puzzled = puzzled

tomjerry-again = Back to the start!
    .best =
        { $count ->
            [one] Your best so far: 1 cheese
           *[other] Your best so far: { $count } cheeses
        }

tomjerry-extras =
    .flat = The little flat
    .restaurant = The restaurant
    .library = The library
    .hotel = The hotel
    .mansion = The mansion
