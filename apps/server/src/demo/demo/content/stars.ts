export interface DemoStar {
  name: string;
  category: string;
  tagline: string;
  bio: string;
  /** Titles, each with its description. */
  videos: [string, string][];
  post: [string, string];
}

export const STARS: DemoStar[] = [
  {
    name: 'Mara Quill',
    category: 'Soul',
    tagline: 'Late-night soul, sung close to the microphone.',
    bio: 'Mara sang in her aunt’s launderette for six years before anyone paid her to. She still writes there on Sundays, in time with the dryers. Her second record, *Velvet Hours*, was made in nine nights with the band in one room.',
    videos: [
      [
        'Velvet Hours: Live at the Lantern',
        'The title song in one take, with the full band and two hundred people holding their breath.',
      ],
      [
        'Slow Burn, Kitchen Version',
        'An electric piano, a kettle and the song as it was on the day she wrote it.',
      ],
      [
        'The Launderette Tapes',
        'Mara goes back to where she started and sings for whoever is waiting on a wash.',
      ],
      [
        'Front Row at the Lantern in 360°',
        'Stand in the middle of the hall for the encore. Drag the picture, or turn your phone, to look around.',
      ],
    ],
    post: [
      'The set list is nearly done',
      'Fourteen songs are taped to the rehearsal room wall and we have time for twelve. The band wants to close with *Slow Burn*. I want to close with something none of you have heard.\n\nSettle it for us: old friend or new stranger?',
    ],
  },
  {
    name: 'Neon Orchard',
    category: 'Electronic',
    tagline: 'Two synthesisers, one drummer and a lot of fog.',
    bio: 'Neon Orchard began as Pia Renner’s repair bench: customers left broken synthesisers and never came back for them. She plays them all at once now, with no laptop on stage and a drummer who follows the blinking lights.',
    videos: [
      [
        'Afterglow, the Rooftop Set',
        'Played on top of a car park as the sun went down, until the generator gave out.',
      ],
      ['Patch Notes', 'One bass line built from nothing, a cable at a time.'],
      ['Night Drive for Three Machines', 'Written for the ring road at two in the morning.'],
      ['Windfall, Extended Mix', 'The single, with the long middle part that the radio cut.'],
    ],
    post: [
      'We found the hum',
      'For three tours there has been a low B flat under everything we play. It was a loose earth wire in the oldest synthesiser. We mended it on Tuesday, missed it on Wednesday and have now put it back.',
    ],
  },
  {
    name: 'Idris Vale Trio',
    category: 'Jazz',
    tagline: 'Piano, bass and brushes, never the same set twice.',
    bio: 'Idris Vale has held the Monday night at the Blue Room for eleven years and has never written a set list. The bassist calls the key, the drummer calls the tempo, and Idris finds out what the tune is along with everyone else.',
    videos: [
      [
        'Blue Room Sessions, Vol. 2',
        'The late set from a wet Monday in March, when nobody wanted to go home.',
      ],
      ['Waltz for a Missed Train', 'Composed on platform four, with fifty minutes to spare.'],
      ['Brushes Only', 'The trio plays as quietly as it can, and the room leans in.'],
      ['Three Ways Home', 'One melody taken as a ballad, a bossa and a sprint.'],
    ],
    post: [
      'A new old piano',
      'The Blue Room has retired its upright after forty years. The new one is ninety. Its top octave sounds like ice in a glass, so expect me to spend a good deal of Monday up there.',
    ],
  },
  {
    name: 'The Paper Tigers',
    category: 'Rock',
    tagline: 'Four friends who play every room like a stadium.',
    bio: 'The Paper Tigers met on the night shift at a print works and rehearsed in its loading bay, where nobody could hear them over the presses. They have never learned to turn down. They still print their own posters.',
    videos: [
      ['Loading Bay Anthem', 'The first song they ever finished, played where they wrote it.'],
      [
        'Hold the Front Page',
        'From the sold-out night at the Foundry, with the crowd on backing vocals.',
      ],
      ['Unplugged, Reluctantly', 'The power failed in the second song. They carried on.'],
      ['Ink on Our Hands', 'The tour’s last encore, and the end of one drum kit.'],
    ],
    post: [
      'The van has died',
      'After 212,000 miles she stopped outside a bakery and would not be moved. We played four songs on the pavement while we waited for the tow truck and were paid in buns. No dates are cancelled.',
    ],
  },
  {
    name: 'Juno Okafor',
    category: 'Hip-Hop',
    tagline: 'Stories from the night bus, over a live band.',
    bio: 'Juno drove the N29 for three years and kept a notebook on the dashboard. Every verse on *Last Stop* belongs to a passenger. The band is five people who used to catch that bus home from other people’s gigs.',
    videos: [
      [
        'Night Bus Freestyles',
        'Juno takes a word from each passenger and has a verse by the next stop.',
      ],
      ['Exact Change', 'The single, with a brass section squeezed on to the top deck.'],
      ['Depot Cypher', 'Six voices, one microphone, no second takes.'],
    ],
    post: [
      'Send me a word',
      'For the next show I am building the closing verse out of your words. One each, in the comments. Somebody has already asked for “marmalade”, so the bar is where it is.',
    ],
  },
  {
    name: 'Wren & Hollow',
    category: 'Folk',
    tagline: 'Close harmony from a converted chapel.',
    bio: 'Wren Ashby and her cousin Tom Hollow bought a chapel for its echo and live in what was the vestry. They sing around a single microphone and collect their songs from neighbours, who correct them freely.',
    videos: [
      ['Songs for an Empty Chapel', 'Two voices and a four-second echo, recorded at first light.'],
      ['The Ferryman’s Daughter', 'A ballad with nineteen verses, of which they spare you twelve.'],
      ['Round the Stove', 'A winter evening of rounds, with the village joining in.'],
    ],
    post: [
      'The swallows are on the record',
      'They nest above the pulpit and sing whenever we do. We tried recording at night, and they woke up for it. They will be credited on the sleeve.',
    ],
  },
  {
    name: 'Sol Marchetti',
    category: 'Dance',
    tagline: 'Choreography made for the camera.',
    bio: 'Sol left a ballet company to make dances for stairwells, lifts and drained swimming pools. Each piece is filmed in a single shot, and the camera operator rehearses as long as the dancers do.',
    videos: [
      ['The Deep End', 'Seven dancers in an empty lido, in one unbroken shot.'],
      ['Stairwell Study No. 3', 'Nine floors down, without touching the rail.'],
      ['Learn the Chorus', 'Sol teaches the eight counts that everybody asks about.'],
    ],
    post: [
      'Take forty-one',
      'That is the one you will see. In take forty a pigeon walked through the finale with such authority that we nearly kept it.',
    ],
  },
  {
    name: 'Tess Lindqvist',
    category: 'Classical',
    tagline: 'A cellist who takes requests.',
    bio: 'Tess plays concertos in the winter and railway stations in the summer. She leaves a jar on the stage for requests and has yet to refuse one, though she admits that the ringtone was a struggle.',
    videos: [
      [
        'Suite for a Sleeping City',
        'Solo cello on a bridge, at the one hour when there is no traffic.',
      ],
      ['From the Request Jar', 'Five slips of paper, drawn on stage and played on the spot.'],
      ['Northern Lights, for Eight Cellos', 'Tess plays all eight parts, a layer at a time.'],
    ],
    post: [
      'My cello has its own seat',
      'It also has its own boarding pass, and last week it was offered an upgrade. I stayed where I was. We are both home now and rehearsing for the spring.',
    ],
  },
  {
    name: 'Dot Pemberton',
    category: 'Comedy',
    tagline: 'Small complaints, set to music.',
    bio: 'Dot spent a decade answering a council’s complaints line and has turned the best of it into songs. She accompanies herself on a keyboard that she describes as adequate.',
    videos: [
      ['Your Call Is Important', 'The hold music finally gets the lyrics it deserves.'],
      ['A Ballad of Bin Day', 'One street, two collections and a feud that spans generations.'],
      ['Any Other Business', 'A residents’ meeting, performed as an opera for one.'],
    ],
    post: [
      'A complaint about the complaints',
      'Several of you have written to say that the show is too cheerful. Your feedback has been logged, given a reference number and put in the second half.',
    ],
  },
  {
    name: 'Kito Amari',
    category: 'Electronic',
    tagline: 'House music from field recordings.',
    bio: 'Every drum in a Kito Amari track was once something else: a market shutter, a ferry ramp, his grandmother’s mortar. He travels with two microphones and comes home from each city with a record.',
    videos: [
      ['Market Day', 'A morning of shutters, scales and shouting, at 122 beats a minute.'],
      [
        'Sunrise at Skyline Gardens',
        'The last stretch of an all-night set, as the glass roof turns pink.',
      ],
      ['Rain on Tin', 'One storm on six roofs, tuned and put in order.'],
    ],
    post: [
      'What does your street sound like?',
      'I am looking for gates, lifts, level crossings and anything else that keeps time without meaning to. Tell me where to point the microphones next.',
    ],
  },
  {
    name: 'The Lamplighters',
    category: 'Theatre',
    tagline: 'Big stories told with torches and bedsheets.',
    bio: 'The Lamplighters are a company of five whose entire set fits in a wardrobe, which is also in the show. They make shadow plays with live music, for audiences who are allowed to come round the back and see how it is done.',
    videos: [
      ['The Whale Who Kept a Lighthouse', 'Their best-loved shadow play, with its original score.'],
      [
        'Behind the Sheet',
        'The storm scene from the other side: ten hands, four torches and a colander.',
      ],
      ['Overture for a Wardrobe', 'The opening number, in which the set unpacks itself.'],
    ],
    post: [
      'Wanted: one colander',
      'Ours has played the night sky in three hundred performances and has been left in a dressing room. We have auditioned several since. None has the same stars.',
    ],
  },
  {
    name: 'Odessa Rey',
    category: 'Soul',
    tagline: 'A big voice and a nine-piece band.',
    bio: 'Odessa sang backing vocals on other people’s tours for fifteen years, and hired her band from the back rows of all of them. Everybody takes a solo. The shows run long.',
    videos: [
      [
        'Twenty Feet Forward',
        'The song about walking to the front of the stage, sung from the front of the stage.',
      ],
      ['Sunday Horns', 'The brass section gets the afternoon to itself.'],
      ['Mirror Ball Gospel', 'The closing number, with a choir on the balcony.'],
    ],
    post: [
      'Meet the back row',
      'Before every show this month I am handing the microphone to one of the band for a song of their own. First is Lou, who has played baritone sax beside me for years and turns out to sing like a choirboy.',
    ],
  },
];
