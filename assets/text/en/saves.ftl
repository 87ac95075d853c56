save-cave-lost = Both files of your saved cave are missing or damaged. You are back at home, with all your gears.
