"""Words that suit children, of 3 to 10 letters."""

from typing import Literal

Topic = Literal["animals", "food", "nature", "school", "home", "adventure"]

TOPICS: dict[Topic, str] = {
    "animals": """
        adder alligator alpaca ant anteater antelope ape armadillo baboon badger bat beagle bear beaver bee beetle
        bird bison boar bobcat budgie buffalo bull bunny butterfly buzzard calf camel canary carp cat catfish
        chameleon cheetah chick chicken chipmunk clam cobra cod collie colt condor coral cougar cow coyote crab
        crane cricket crocodile crow cub cuckoo deer dingo dodo dog dolphin donkey dove dragonfly duck duckling
        eagle eel elephant elk emu ewe falcon fawn ferret finch firefly fish flamingo flea fly foal fox frog gazelle
        gecko gerbil gibbon giraffe gnat gnu goat goldfish goose gopher gorilla gull hamster hare hawk hedgehog hen
        heron herring hippo hornet horse hound hyena ibis iguana impala jackal jaguar jay jellyfish kangaroo kestrel
        kid kitten kiwi koala ladybird lamb lark lemur leopard lion lizard llama lobster locust lynx mackerel magpie
        mallard mammoth mantis marmot meerkat mink minnow mole mongoose monkey moose mosquito moth mouse mule
        narwhal newt ocelot octopus opossum osprey ostrich otter owl oyster panda panther parrot pelican penguin
        perch pheasant pig pigeon piglet pike platypus pony porcupine puffin pug puma puppy python quail rabbit ram
        rat raven reindeer rhino robin rook rooster salmon sardine scorpion seahorse seal shark sheep shrew shrimp
        skunk sloth slug snail snake sparrow spider squid squirrel starfish starling stingray stoat stork swallow
        swan swift swordfish tadpole tapir termite terrier thrush tiger toad tortoise toucan trout tuna turkey
        turtle urchin viper vole vulture wallaby walrus warthog wasp weasel whale wolf wombat worm wren yak zebra
    """,
    "food": """
        almond apple apricot avocado bacon bagel banana barley basil bean beef beet beetroot berry biscuit blueberry
        bran bread breakfast broccoli broth brownie bun burger burrito cabbage cake candy caramel carrot cashew
        celery cereal cheddar cheese cherry chestnut chicken chickpea chilli chip chocolate chutney cider cinnamon
        cocoa coconut cod coffee coleslaw cookie corn crab cracker cranberry cream crisp croissant crumble crumpet
        crust cupcake currant curry custard date dessert dill dinner dip dough doughnut dumpling egg endive feast
        fennel fig fish flapjack flour fruit fudge garlic ginger granola gravy guava ham hazelnut herb honey hummus
        ice icing jam jelly juice kale kebab ketchup kiwi lamb lasagne leek lemon lemonade lentil lettuce lime loaf
        lollipop lunch lychee macaroni mango maple meat meatball melon meringue milk milkshake mint mousse mushroom
        mustard nacho noodle nut nutmeg oat oatmeal oil okra olive omelette onion orange oregano pancake papaya
        parsley parsnip pasta pastry pea peach peanut pear pecan pepper pesto pickle picnic pie pineapple pizza plum
        popcorn pork porridge potato pretzel prune pudding pumpkin quiche quince radish raisin raspberry ravioli
        recipe rhubarb rice risotto roll rosemary rye sage salad salami salmon salsa salt sandwich sauce sausage
        scone seafood smoothie snack soda sorbet soup soy spaghetti spice spinach sprout squash steak stew sugar
        sundae supper sushi sweet sweetcorn syrup taco tangerine tart tea thyme toast toastie toffee tofu tomato
        tortilla trifle truffle tuna turnip vanilla vinegar wafer waffle walnut water wheat wrap yam yogurt
    """,
    "nature": """
        acorn air alder ash aspen autumn avalanche bamboo bark bay beach beech berry birch blizzard bloom blossom
        bluebell bog boulder bracken bramble branch breeze brook bud burrow bush cactus canyon cave cavern cedar
        chestnut clay cliff cloud clover coast comet conker coral cove crater creek crocus crystal current daffodil
        daisy dandelion dawn delta desert dew drizzle dune dusk earth eclipse elm estuary evergreen feather fen fern
        field fir flint flood fog foliage forest fossil foxglove frost fungus gale garden geyser glacier glen gorge
        gorse granite gravel grove hail harvest hawthorn hay hazel heath heather hedge hill hillside holly horizon
        ice iceberg icicle inlet island ivy jasmine jungle lagoon lake larch laurel lava lavender leaf lichen
        lightning lilac lily log lotus mangrove maple marsh meadow mist monsoon moon moonlight moorland moss
        mountain mud mushroom nectar nest nettle oak oasis ocean orchard orchid palm pansy pasture peak pebble petal
        pine plain planet plant plateau pollen pond pool poplar poppy prairie primrose puddle quartz rain rainbow
        raindrop rapids ravine redwood reed reef ridge ripple river rock root rose rowan sand sap sapling sea season
        seaweed seed seedling shade shadow shore shower shrub sky sleet slope snow snowdrop snowflake soil spring
        spruce star stem stone storm stream summer summit sun sunbeam sunflower sunrise sunset sunshine swamp
        sycamore thicket thistle thorn thunder tide timber toadstool tornado trail tree trunk tulip tundra twig
        twilight valley vine violet volcano water waterfall wave weather web weed wetland willow wind winter wood
        woodland yew
    """,
    "school": """
        abacus actor add addition adjective algebra alphabet angle answer art artist atlas author backpack badge bag
        ball ballet band beaker bell bench biology board book break brush bus calendar canteen cap chair chalk
        chapter chart chat choir circle clay clock club coat comma compare computer concert corridor costume count
        counter craft crayon cube dance decimal degree desk diagram diary digit divide drama draw drawing drum easel
        equation eraser essay exam exercise explain fact fiction file flute folder football fraction friend game
        geography geometry globe glue goal grade grammar graph group guitar gym half hall history holiday homework
        hoop idea ink jotter journal keyboard label language laptop learn lesson letter library line list listen
        locker lunch lunchbox magnet map mark marker mat maths measure medal medium minus model multiply music net
        netball note notebook noun novel number orchestra pad page paint painting pair paper paragraph pattern peg
        pen pencil phrase physics piano picture play playtime poem poetry poster practice printer prize problem
        program project pupil puzzle question quiz race read reader reading recess record recorder rectangle
        register report rhyme riddle rubber rule ruler run satchel school science scissors score screen sentence
        shape share sharpener sing sketch soccer solve song speech spell spelling sport square stage stapler star
        sticker story string student study subject subtract sum syllable symbol table tablet tag task teacher team
        tennis term test textbook think timetable topic tray triangle trip trumpet tutor uniform verb violin vowel
        whistle word work write writer year
    """,
    "home": """
        apron armchair attic backyard balcony banister basement basin basket bath bathroom bathtub bed bedroom bell
        bench bin blanket blender blind boiler bolt book bookcase bottle bowl box brick broom brush bucket bulb
        cabinet calendar candle carpet ceiling cellar chair chest chimney clock closet cloth coaster coat colander
        comb cooker cot couch counter cradle cup cupboard curtain cushion cutlery desk dish door doorbell doormat
        doorstep doorway drain drawer dresser driveway duster dustpan duvet family fan faucet fence fireplace floor
        fork frame freezer fridge furniture garage garden gate grate grater gutter hall hallway hammer hammock
        hamper handle hanger hearth heater hinge hook hose house iron jar jigsaw jug kettle key kitchen knife ladder
        ladle lamp lampshade landing lantern larder latch laundry lawn letterbox lid light linen lock loft lounge
        mailbox mat mattress microwave mirror mop mug napkin needle nursery ornament oven pan pantry path pedal peg
        phone photo piano picture pillow pipe pitcher plant plate platter plug porch poster pot purse pyjamas quilt
        rack radiator radio roof room rug saucepan saucer scarf scissors seat shampoo shed sheet shelf shower
        shutter sieve sink skylight slipper soap sofa spade spatula sponge spoon stair staircase stairs step stool
        stove suitcase switch table tap teapot teaspoon telephone terrace thimble thread tile timer tin toaster
        toilet toolbox torch towel toy tray tub umbrella vacuum vase wall wallet wallpaper wardrobe whisk window
        yard
    """,
    "adventure": """
        abbey amulet anchor archer armour arrow axe backpack balloon banner bard barrel battle bay beach beacon
        beast boat boot bow brave bridge cabin camp campfire cannon canoe canyon cap cape captain caravan cargo
        castaway castle catapult cauldron cave cavern champion chariot charm chest cliff climb cloak clue coin
        courage cove crew crown crypt crystal curse danger deck desert diamond discovery disguise doubloon dragon
        duel dungeon dwarf elf emerald enchanted escape explore fairy flag flame fog forest fort fortress galleon
        gate gem genie ghost giant gnome goblet goblin gold griffin guard guide harbour hat helmet hermit hero
        hideout hike hunt hut imp inn island isle jester jewel journey joust jungle kayak key king kingdom knight
        labyrinth ladder lagoon lair lance lantern legend lookout loot magic map mast maze medal mermaid mission
        moat monster mountain mystery oar oasis ogre orb palace parrot path pearl phoenix pirate pixie plank port
        portal potion prince princess puzzle pyramid queen quest quiver raft rampart ranger realm reef rescue riddle
        ring rocket rope royal ruby rudder ruin rune saddle safari sail sailor sapphire scout scroll sea secret
        shadow shield ship shipwreck siege signal silver skeleton sorcerer spear spell sphinx spy spyglass squire
        steed storm stowaway submarine summit sword tale telescope temple tent throne ticket tomb torch tower track
        trail trap trapdoor treasure trek troll tunnel unicorn vault viking village volcano voyage wand warrior
        whirlpool wish witch wizard wreck
    """,
}
