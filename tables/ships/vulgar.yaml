[Actually, As Predicted, Begged Question, Calm Down, Circular Argument, Citation Needed, Cold Comfort,
 Correct Answer, Do the Reading, Dry Sermon, Evidently, Excluded Middle, Faint Disdain, Finer Point,
 Foregoing, Gentle Correction, Higher Ground, Holier Than Thou, Humble Opinion, I Told You So, Infallible,
 Long Silence, Minor Premise, Moot Point, Not Angry, Obvious Conclusion, Patient Sigh, Pedant, Peer Review,
 Point of Order, Raised Eyebrow, Rhetorical Question, See Above, Self-Evident, Serene Contempt,
 Show Your Working, Smug Repose, Split Hair, Strictly Speaking, Superior Reasoning, Tautology,
 Technically Correct, Therefore, Unamused, With Respect]
