import type { OutsideLink } from '@houselights/contracts/site';

/** Title, summary and Markdown. */
export const ARTICLES: [string, string, string][] = [
  [
    'Why the room goes quiet when the lights go down',
    'A lighting designer on the ten seconds before a show starts.',
    'Nobody tells an audience to stop talking. Ines Calloway, who runs the lights at the Lantern, does it with one fader.\n\n## The count\n\nShe takes the house lights to half over four seconds and waits. People finish their sentences and find their seats. Then she goes to black over six, slowly enough that eyes can follow.\n\n> Too fast and they gasp. Too slow and they start talking again.\n\n## The same at home\n\nFor a streamed show she holds the dark two seconds longer, because viewers need the time to reach for the lamp.',
  ],
  [
    'Mixing a concert for headphones',
    'What changes when the best seat in the house is on a bus.',
    'In a hall, the room does half of the mixing. On headphones there is no room, so the engineer has to bring one.\n\n## Microphones on the crowd\n\nThe Foundry hangs four above the audience. They sit low under the songs and come up between them, which is roughly what your attention does when you are there.\n\n## Less bass than you think\n\nA kick drum that you feel in your chest becomes one that you only hear. A little distortion lets small speakers suggest the rest.',
  ],
  [
    'Six sets to start with',
    'New here? These are the ones that we send to friends.',
    'A catalogue is a poor place to begin, so here is an evening’s worth, in order.\n\n1. **Velvet Hours**, to settle in.\n2. **Waltz for a Missed Train**, while you cook.\n3. **Night Bus Freestyles**, for the words.\n4. **The Deep End**, on the largest screen that you own.\n5. **Hold the Front Page**, once the neighbours are out.\n6. **Songs for an Empty Chapel**, last thing.\n\nYou will find them all in [Explore](/discover).',
  ],
  [
    'A night at the print works',
    'The Paper Tigers make every poster themselves. We held the squeegee.',
    'It is one in the morning and the drummer is mixing orange. The band has two hundred posters to pull before the day shift wants its table back.\n\n## Two inks, three colours\n\nWhere the orange crosses the blue it makes a brown that they did not pay for. Every design since their first has been planned around that overlap.\n\nThe misprints go to whoever is first in the queue, and are by now the ones that people ask for.',
  ],
  [
    'How to watch in 360°',
    'Look wherever you like, with a mouse, a phone or a headset.',
    'A 360° film records the whole room, and leaves the choice of where to look to you.\n\n## Three ways in\n\n- **With a mouse,** drag the picture.\n- **On a phone,** allow motion and turn around.\n- **In a headset,** press the VR button.\n\nTry facing away from the stage during a chorus. The balcony is often the better show. Each of our [venues](/venues) has a view that you can explore in the same way.',
  ],
  [
    'The case for the second set',
    'Idris Vale on why the good part starts after eleven.',
    'The first set, says Idris Vale, is for the people who booked. The second is for the people who stayed.\n\n## Tired hands\n\nBy then he has played everything that he practised, and has to think of something else. The tempos drop. The bassist starts suggesting tunes that none of them quite knows.\n\n> I have never made an interesting mistake before ten o’clock.',
  ],
  [
    'Your first stream, from a spare room',
    'One lamp, one microphone and a cable to the router.',
    'Viewers forgive a soft picture and leave over bad sound, so spend your effort in that order.\n\n## Before the night\n\n- Put the microphone nearer than looks right.\n- Hang a duvet behind the camera.\n- Light your face from one side, and turn the ceiling light off.\n- Use a cable, not the wireless.\n\nThen play one whole song to a friend, and believe what they tell you.',
  ],
  [
    'Collecting a city, one sound at a time',
    'A morning at the fish market with Kito Amari.',
    'Kito Amari has been standing beside the same shutter for twenty minutes. It will open once, at five, and he would like to have it from the beginning.\n\n## Everything has a tempo\n\nThe ice machine runs at 118. The man who stacks the crates is nearer 124, and speeds up when watched. By seven Kito has ninety recordings, and knows which four are the track.\n\nHe buys a mackerel from everybody who appears on it.',
  ],
];

export const FANS = [
  'nightowl_nina',
  'FrontRowFemi',
  'basslinebea',
  'Søren_listens',
  'marguerite',
  'tapehiss',
];

/** A comment, and perhaps a reply to it. */
export const ON_POSTS: [string, string?][] = [
  ['This made my morning. See you at the next one!', 'Same here. I have had my ticket for weeks.'],
  ['Please never stop writing these.'],
  [
    'Found you by accident last month and have played little else since.',
    'Welcome! Start with the live recordings.',
  ],
  ['Watching from Lisbon with the whole flat. We are all very invested.'],
  [
    'Any chance of an earlier show for those of us with small children?',
    'The replays have saved me more than once.',
  ],
];

export const ON_ARTICLES: [string, string?][] = [
  [
    'I had never thought about this, and now I will notice it every time.',
    'Ruined in the best way.',
  ],
  ['More pieces like this one, please.'],
  ['Sent this to my whole band.', 'Did they read it? Mine never do.'],
  ['Short, useful and it made me want to go to a show.'],
];

/** The title of the demo's page behind each outside link, and what a real site puts there. */
export const LINK_PAGES: Record<OutsideLink, [string, string]> = {
  land: ['Land', 'a map of the plots around its virtual venues'],
  marketplace: ['Marketplace', 'a market where fans trade digital clothes and keepsakes'],
  charities: ['Charities', 'the causes that its artists support'],
  shop: ['Shop', 'its shop for records, posters and gifts'],
  myLots: ['My lots', 'the plots and auction lots that you hold'],
  headset: ['The headset', 'the headset that it recommends for 360° shows'],
  headphones: ['The headphones', 'the headphones that its shows are mixed on'],
  androidApp: ['The Android app', 'its app’s page in the Android store'],
  appleApp: ['The iPhone app', 'its app’s page in Apple’s store'],
  headsetApp: ['The headset app', 'its app’s page in a headset’s store'],
};
