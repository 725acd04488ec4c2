scene_word: scene
