import type { Guide } from './guidance';

export const shellGuide: Guide = {
  'Shell/AccountPanel': {
    use: 'For what the header’s avatar opens: the user’s plan, wallet and pages.',
    avoid: 'Not for a guest, who gets the login links and SecondaryPanel.',
    do: 'Fill its slots with SubscriptionCard and WalletSection, and ask with SignOutModal in `onLogOut`.',
    dont: 'Don’t pass `studioHref` or `adminHref` for someone who may not go there.',
    keyboard:
      'Tab stays inside. Escape, the browser’s Back and any link close it, and the focus goes back.',
    reader: 'A modal dialog named “Your account”, with a navigation named “Account”.',
  },
  'Shell/EnvironmentBadge': {
    use: 'Beside the logo, so that nobody takes a demo or a test site for the real one.',
    avoid: 'For any other status, use Badge.',
    do: 'Leave it in place everywhere. In production it draws nothing.',
    dont: 'Don’t add one to a page with a Header, which has its own.',
    keyboard: 'It takes no focus.',
    reader: 'The environment’s name is read as plain text.',
  },
  'Shell/FeaturedBlock': {
    use: 'As a layout’s `featured` block, so that no page is a dead end.',
    avoid: 'For a row with another title, use Shelf.',
    do: 'Mix kinds freely. The tiles take one shape, and with no items it draws nothing.',
    dont: 'Don’t put it in the middle of a task, such as paying.',
    keyboard: 'As a Shelf: Tab, or the left and right arrows, move between tiles.',
    reader: 'A heading “Featured” over a list of links.',
  },
  'Shell/Footer': {
    use: 'At the foot of the default layout, for every section and the legal pages.',
    avoid: 'Not under a list that grows as it scrolls, where nobody would reach it.',
    do: 'Set the site’s name and token symbol in the provider’s `site`: it takes no props.',
    dont: 'Don’t make it the only way to something that a task needs.',
    keyboard: 'Tab goes down each column in turn.',
    reader:
      'The page’s footer, with four navigations named and headed Watch, Visit, Join and About.',
  },
  'Shell/Header': {
    use: 'As the `header` of the default and scroller layouts.',
    avoid: 'Not on the login and sign-up pages, which stand in a frame of their own.',
    do: 'Pass the present `path`, and pair it with MobileNav, which holds its links below 1024 px.',
    dont: 'Don’t add further icons. What is used less belongs in SecondaryPanel.',
    keyboard:
      'Tab goes from left to right. In the Events menu the up and down arrows move, and Escape closes it and returns to its button.',
    reader:
      'A banner with a navigation named “Main”. The present link is marked as current, and Live adds “on air now” during a show.',
  },
  'Shell/HeadsetBlock': {
    use: 'Above the footer, to point to the VR headset and the apps.',
    avoid: 'Not to enter VR. Panorama and Player offer that where it works.',
    do: 'Set the site’s headset link. Without one it draws nothing.',
    dont: 'Don’t put it above a page’s own content.',
    keyboard: 'Two links that Tab reaches.',
    reader: 'A second-level heading, a sentence and two links. The icon is silent.',
  },
  'Shell/LanguagePicker': {
    use: 'As a layout’s `language`, and in the side panels, so that every page offers the site’s languages.',
    avoid: 'Not for a video’s captions, and not for a country or a currency.',
    do: 'List the languages in the provider’s `site.languages`. With only one, it draws nothing.',
    dont: 'Don’t add flags or translate the names: people look for their language as they write it.',
    keyboard: 'Enter opens the menu, the arrows move in it, Enter picks and Escape closes.',
    reader:
      'A menu button named “Language: English”. Each name is read in its own language, and the one in use is current.',
  },
  'Shell/MobileNav': {
    use: 'As a layout’s `mobileNav`: the sections, at the bottom of a window under 1024 px.',
    avoid: 'Not for the parts of one page. Use Tabs.',
    do: 'Pass the same `path` and `liveActive` as the Header gets.',
    dont: 'Don’t fix anything else to the bottom of a phone’s window, where it would lie under or over this.',
    keyboard: 'Each section is a link that Tab reaches.',
    reader:
      'A navigation named “Sections”. The present link is marked as current, and Live adds “on air now” during a show.',
  },
  'Shell/QuickBar': {
    use: 'For the shortcuts to favourites and the shop, in the Header and in SecondaryPanel.',
    avoid: 'Not for a page’s own actions.',
    do: 'Set the site’s shop link, or that shortcut is left out.',
    dont: 'Don’t make it the only way to a page. The Header shows it only on wide screens.',
    keyboard:
      'Tab reaches each icon, even the two that are not available yet, whose hint then says “Coming soon”.',
    reader:
      'A group named “Shortcuts”. Each icon has a name, and those two are read as unavailable.',
  },
  'Shell/SearchOverlay': {
    use: 'To search the whole catalogue from any page, with results as you type.',
    avoid: 'Not to filter a list that is on the page.',
    do: 'Pass `results` as loading while you fetch. It keeps the last matches in view, so the list does not flicker.',
    dont: 'Don’t expect results to be links. Go to the item and close in `onChoose`.',
    keyboard:
      'The focus stays in the field while the up and down arrows move through results. Enter chooses, even before they have come. Escape closes.',
    reader:
      'A dialog with a combobox named “Search”, which reads the highlighted result. The number found is announced.',
  },
  'Shell/SecondaryPanel': {
    use: 'For what the header’s dots open: the rest of the site, and the apps.',
    avoid: 'Not for the main sections, or for what belongs to an account.',
    do: 'Pass a CountryPicker as `country` for a guest, who has nowhere else to choose one.',
    dont: 'Don’t count on a tile’s place. One whose outside link is unset is left out.',
    keyboard:
      'Tab stays inside. Escape, the browser’s Back and any link close it, and the focus goes back.',
    reader: 'A modal dialog named “More from” and the site’s name, with a navigation named “More”.',
  },
  'Shell/ThemeSwitch': {
    use: 'To let the viewer choose light or dark. The choice is remembered in the browser.',
    avoid: 'To keep one part dark, as on artwork, set `data-scheme="dark"` on it.',
    do: 'Put `THEME_SCRIPT` in the document’s head, so that the choice holds from the first paint.',
    dont: 'Don’t keep the mode in state of your own.',
    keyboard: 'Enter or Space switches.',
    reader: 'A button named “Switch between light and dark”. It does not say which is on.',
  },
  'Shell/UpdatesBlock': {
    use: 'As a layout’s `updates` block, to collect an address for news.',
    avoid: 'Not to make an account, and not for one show’s reminder.',
    do: 'Pass the answer as `submission`. On success a notice takes the form’s place.',
    dont: 'Don’t rebuild it on Form. It loads with most pages, and so uses no form library.',
    keyboard: 'Enter sends the address. If it is malformed, the focus goes to the field.',
    reader:
      'The field is named “Your address for updates”. An error is an alert, and describes the field.',
  },
};
