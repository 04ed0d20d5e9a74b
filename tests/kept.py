"""What the next run would find in the store. Not the window's size, which the driver sets."""

from pig_game.household.home import Household
from pig_game.storage import house_rules


def preferences(database):
    home = Household(database)
    return {
        "variant": home.variants.chosen.key,
        "rules": home.variants.chosen.rules,
        "your_choice": home.variants.by_key["your-choice"].rules,
        "seats": home.players.seats,
        "starter": home.players.starter,
        **{
            name: setting.value
            for name, setting in vars(home.settings).items()
            if name != "window_size"
        },
    }


def house_rules_by_title(database):
    return {variant.title: variant.rules for variant in house_rules.load(database)}
