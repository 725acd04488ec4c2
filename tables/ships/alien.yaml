[Answer to Thunder, Blue Before Dawn, Borrowed Sun, Bright Shell, Carried Ember, Child of Tides, Cupped Water,
 Distant Cousin, Dreaming Reef, Eleventh Season, Falling Upward, Far from Nest, First Rain, Folded Sky,
 Glass Migration, Grandmother's Road, Here We Are, Hollow Moon, Home Enough, Kept Promise, Late Blossom,
 Listening Stone, Little World, Long Exhale, Many Hands, Moving Orchard, Name Withheld, Night Swimmer,
 Old Question, Patient Seed, Returning Soon, River Without Banks, Root and Wing, Salt Memory, Shed Skin,
 Singing Bone, Slow Lightning, Small Bright Thing, Spiral Path, Third Hatching, Turning Leaf, Two Shadows,
 Walking Mountain, Warm Stone, Woven Light]
