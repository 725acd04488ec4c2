[Afterimage, Aside, Borrowed Face, Breath on Glass, Closed Fan, Confidante, Courtesy Call, Drawn Curtain,
 Eavesdropper, Ellipsis, Faint Perfume, Fine Thread, Gauze, Gloved Hand, Half Smile, Half Truth, Hush,
 Implication, Inkling, Innuendo, Invisible Ink, Keyhole, Kind Regards, Listening Post, Lowered Voice,
 Masquerade, Moth Wing, Murmur, Paper Screen, Passing Remark, Polite Fiction, Postscript, Pretext, Rumour,
 Sealed Lips, Sidelong, Silk Ladder, Sleight, Soft Footfall, Subtext, Tactful, Undertone, Unsigned Letter,
 Veiled Compliment, Whisper]
