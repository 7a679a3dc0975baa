import type { Guide } from './guidance';

export const consoleGuide: Guide = {
  'Console/Artists': {
    use: 'To invite an artist, and to agree what the site takes of one artist’s sales.',
    avoid: 'For those who have asked to join, use Applications.',
    do: 'Pass PlanPool as `pool`, so that all that artists earn is set in one place.',
    dont: 'Don’t set `mayInvite` for anyone but an admin.',
    keyboard: 'Inviting and the percentage open dialogs. Revoking asks first.',
    reader: 'Each star heads its row, so it is read with each of its buttons.',
  },
  'Console/PlanPool': {
    use: 'To set how much of plan income goes to artists, and to see what each month paid.',
    avoid: 'For the plans’ prices, use Plans.',
    do: 'Pass the months newest first.',
    dont: 'Don’t show the running month. It is shared only once it is over.',
    keyboard: '“Change” opens a dialog with one field.',
    reader: 'It is a named region, and each month is a row of a table.',
  },
  'Console/Applications': {
    use: 'For an admin to approve or decline those who ask to be artists.',
    avoid: 'Not to apply, which the “Join as an artist” screen does.',
    do: 'Pass the answer in `decision.submission`. The dialog closes itself on success.',
    dont: 'Don’t put private remarks in the note. It goes into the applicant’s mail.',
    keyboard: 'Decline and Approve each open a dialog with a form. Escape decides nothing.',
    reader:
      'A table whose waiting rows are headed by the applicant. The dialog’s name says who is approved or declined.',
  },
  'Console/AuditLog': {
    use: 'To see which admin changed what, and when.',
    avoid: 'For background work that failed, use FailedJobs.',
    do: 'Pass the entries newest first, as its lead says.',
    dont: 'Don’t add buttons to its rows. It is a record, and undoes nothing.',
    keyboard: 'Only the search box and the page buttons take the focus.',
    reader:
      'A table whose rows are headed by the act. One that may not have finished says so in words.',
  },
  'Console/Brand file': {
    use: 'Inside the branding form, to load a brand file.',
    avoid: 'Not to edit a brand. That is done in Branding.',
    do: 'Put it in a Form that has the values `brand` and `name`.',
    dont: 'Don’t take a chosen file as saved. It counts once the form is sent.',
    keyboard: 'Enter or Space on “Choose a brand file” opens the system’s file chooser.',
    reader:
      'The swatches are one image, named by the two accents. A file that is refused is an alert.',
  },
  'Console/Branding': {
    use: 'For an admin to change the site’s name and look, with the editor that the Theme page has.',
    avoid: 'Not to try a brand on every screen. The Theme page does that.',
    do: 'Load the page again after a save, since the provider holds the old brand.',
    dont: 'Don’t import it outside the console. It carries the whole editor.',
    keyboard: 'Each colour has a text field beside its picker. Tab skips the preview.',
    reader: 'Each preview is one image. Poor contrast is listed in words.',
  },
  'Console/Checklist': {
    use: 'To lead a new site’s admin to a first sale, and later to see how the server is.',
    avoid: 'For work that waits each day, use Overview.',
    do: 'Pass it to Overview as `checklist`, with `brief`.',
    dont: 'Don’t let anyone tick a step. Each follows from the site as it is.',
    keyboard: 'Each step that is still to do in the console has one link.',
    reader:
      'An ordered list, in which a finished step says “Done”. Findings are marked as English.',
  },
  'Console/Navigation': {
    use: 'For an admin to choose the main links and the footer’s columns.',
    avoid: 'To write what a link leads to, use Pages.',
    do: 'Pass the operator’s pages, so that they can be added from a list.',
    dont: 'Don’t fill in standard names. An empty one is translated for each reader.',
    keyboard: 'Buttons move a link up or down, and the focus moves with it.',
    reader: 'Each column is a group named by its heading, and each button names its link.',
  },
  'Console/Charities': {
    use: 'Under Payouts, to add, edit or hide the causes on the donation page.',
    avoid: 'Not to give, which the Donation screen does.',
    do: 'Place it after a section with a main heading. Its own is of the second level.',
    dont: 'Don’t look for a way to delete one. A charity is hidden instead.',
    keyboard: '“New charity” and Edit open a dialog with a form. Escape closes it.',
    reader: 'A table whose rows are headed by the charity. A hidden one says so in words.',
  },
  'Console/Codes': {
    use: 'For an admin to issue, copy and end redeem codes.',
    avoid: 'Not to redeem one, which the “Redeem code” screen does.',
    do: 'Pass `prizes` a kind at a time. It offers only what is published.',
    dont: 'Don’t ask again in `onEnd`. The admin has confirmed by then.',
    keyboard: '“New code” opens a dialog whose fields follow what the code gives. End asks first.',
    reader:
      'A table whose rows are headed by the code while it works. Each copy button names its code.',
  },
  'Console/Discounts': {
    use: 'For an admin to add, edit and end the codes that lower a price at checkout.',
    avoid: 'For a code that gives something outright, use Codes.',
    do: 'Pass `offers` narrowed by its search, since only the first few are shown.',
    dont: 'Don’t ask again in `onEnd`. The admin has confirmed by then.',
    keyboard: '“New discount” and Edit open the same dialog. End asks first.',
    reader: 'A table whose rows are headed by the code. Each Add and Remove names its offer.',
  },
  'Console/Postage': {
    use: 'For an admin to say what a parcel costs to each country, and where none is sent.',
    avoid: 'Not for the parcels themselves, which are in Orders.',
    do: 'Pass only the rates that are stored. It adds the row for everywhere else.',
    dont: 'Don’t fetch the countries before `onLoadCountries` asks for them.',
    keyboard: '“Add a country” and Edit open a dialog. Remove asks first.',
    reader: 'A table whose rows are headed by the country.',
  },
  'Console/FailedJobs': {
    use: 'To see background work that has used up its attempts, and to queue it again.',
    avoid:
      'Not for work that is still being retried, or for what admins did, which is in AuditLog.',
    do: 'Put a job’s id in `working` while it is queued again.',
    dont: 'Don’t shorten the error. It is how the cause is found.',
    keyboard: 'Tab reaches each Retry, which acts without asking.',
    reader: 'A table whose rows are headed by the queue, with the error quoted.',
  },
  'Console/HeldShows': {
    use: 'Above Orders, to decide about the ticket income of a show that was cut short.',
    avoid: 'To refund one buyer, use Orders.',
    do: 'Pass it as the `held` of Orders, always. With nothing held it draws nothing.',
    dont: 'Don’t ask again in `onDecide`, or make either choice look like the default.',
    keyboard:
      'The title links to the replay. Each of the two buttons asks first, and Escape decides nothing.',
    reader:
      'A table whose rows are headed by the show. The dialog’s name gives the number of tickets.',
  },
  'Console/Plans': {
    use: 'To name and price the three plans, give one a free trial, or retire it.',
    avoid: 'A plan’s extra benefits, and who may host at all, are in Settings.',
    do: 'Give each plan a form of its own, so that saving one leaves what is typed in the others.',
    dont: 'Don’t suggest that a new price reaches those who already have the plan.',
    keyboard:
      'Tab goes through each plan’s fields to its button, and Enter in a field saves that plan.',
    reader: 'Each plan is a section under its name, and its button names it again.',
  },
  'Console/WaitingShows': {
    use: 'Above the artists’ applications, to approve or decline the shows that wait.',
    avoid: 'To remove a show that is already listed, take it down in the catalogue.',
    do: 'Pass it as the `shows` of Applications, always. With nothing waiting it draws nothing.',
    dont: 'Don’t drop the decision’s `version`: it keeps an edit that nobody has read from being approved.',
    keyboard:
      'The title links to the editor. Each button opens a dialog, and Escape decides nothing.',
    reader: 'A table whose rows are headed by the show. The dialog’s name repeats its title.',
  },
  'Console/Home shelves': {
    use: 'To add, order, hide and delete the rows of the home page.',
    avoid:
      'Not to pick single items. A shelf fills itself, and an item’s own editor puts it in the hero.',
    do: 'Pass the shelves in the home page’s order, with the hidden ones.',
    dont: 'Don’t make dragging the only way to order them.',
    keyboard:
      'Each row has buttons that move it up and down. Edit opens a dialog, and Delete asks first.',
    reader: 'A table whose rows are headed by the shelf. The move buttons name it.',
  },
  'Console/Orders': {
    use: 'For an admin to find a payment, mark it shipped or refund it.',
    avoid: 'A buyer’s own are in My Purchases. Money that is owed to artists is in Payouts.',
    do: 'Pass those that need the admin first, as its lead says.',
    dont: 'Don’t offer it for a part of a refund. `onRefund` returns all that is left.',
    keyboard: '“Mark shipped” acts at once. Refund asks first, and Escape refunds nothing.',
    reader:
      'A table whose rows are headed by the order while it has actions. The dialog’s name gives the amount and the buyer.',
  },
  'Console/Overview': {
    use: 'As the console’s first section: how the site is doing, and what waits for an admin.',
    avoid: 'For one artist’s figures, use Earnings.',
    do: 'Fetch `books` apart from the figures, since the chain may be slow.',
    dont: 'Don’t treat a chain that does not answer as a failure to load. It has words for that.',
    keyboard:
      'The periods are buttons and the queues are links. “Show the figures as a table” opens with Enter or Space.',
    reader: 'Each chart is an image named by its total and its best day. The table has every day.',
  },
  'Console/Languages': {
    use: 'To choose which languages the site speaks, and its default.',
    avoid: 'Not for a visitor’s own choice of language.',
    do: 'Pass every shipped language, so that one that is off can be switched on again.',
    dont: 'Don’t name the languages yourself. They are named in the reader’s language.',
    keyboard: 'Tab reaches each box, and Space ticks it. A refusal moves the focus to its field.',
    reader: 'The boxes are one named group, and an error is read with each of them.',
  },
  'Console/Wording': {
    use: 'To find any message in any language, reword it, and restore it.',
    avoid: 'Not for long texts such as the terms, which Pages edits.',
    do: 'Pass the shipped wording with each message. It is shown beside the operator’s.',
    dont: 'Don’t fill in the placeholders. The operator must see them to keep them.',
    keyboard: 'Edit opens a dialog with the focus in its field. Restore asks first.',
    reader: 'A table whose rows are headed by the message, each marked with its own language.',
  },
  'Console/Pages': {
    use: 'To write the terms, the privacy notice and other pages in Markdown.',
    avoid: 'Not for the blog or an artist’s posts, which ItemEditor edits.',
    do: 'Pass `save.draft`, so that unsaved text outlasts the page and is marked in the list.',
    dont: 'Don’t leave the standard pages out. They are reset, never deleted.',
    keyboard:
      'Edit replaces the list with a form, and puts the focus in its title. Delete and Reset ask first.',
    reader:
      'A table whose rows are headed by the page. Drafts and unsaved changes are said in words.',
  },
  'Console/Payouts': {
    use: 'To see the card earnings that the operator owes, and to record each payment.',
    avoid: 'Not for tokens or BNB, which people withdraw themselves.',
    do: 'Send the money first, and then record it here.',
    dont: 'Don’t call it paying. It sends no money, and cannot be undone.',
    keyboard:
      '“Record a payout” opens a dialog with the whole amount filled in. Escape records nothing.',
    reader: 'A table whose rows are headed by the amount and the person.',
  },
  'Console/PersonPage': {
    use: 'For support to settle why one person cannot get in, and for an admin to give roles.',
    avoid: 'Not to refund, which Orders does, or to find someone, which People does.',
    do: 'Pass the server’s `may`, which decides the buttons.',
    dont: 'Don’t show a mail’s text or a ticket’s link. Either may open the account.',
    keyboard: 'Removing access, logging out and erasing ask first. Escape closes a dialog.',
    reader: 'A heading for each list, and a table under it whose rows give their state in words.',
  },
  'Console/Stages': {
    use: 'For a producer to reach the stage of any show that is on air or to come.',
    avoid: 'Not to edit or price a show, which the catalogue does.',
    do: 'List what is on air first.',
    dont: 'Don’t show a show’s takings here.',
    keyboard: 'Tab reaches the search, then each show’s link.',
    reader: 'A table whose rows are headed by the show and its time.',
  },
  'Console/People': {
    use: 'For the staff to find an account or a guest, suspend it or open its page.',
    avoid: 'Not to refund, which Orders does, or to edit someone’s profile.',
    do: 'Put a person’s id in `working` while their suspension changes.',
    dont: 'Don’t ask again in `onSuspend`. Suspending has been confirmed by then.',
    keyboard: 'Suspend asks first. “Lift suspension” acts at once.',
    reader:
      'A table whose rows are headed by the person, with their role and any suspension in words.',
  },
  'Console/Reports': {
    use: 'For an admin to judge what fans have reported.',
    avoid: 'Not to make a report, which ReportModal does.',
    do: 'Fetch the list again after a decision, which settles every report of the same thing.',
    dont: 'Don’t show it to the reported author. It names the reporter.',
    keyboard: 'Keep acts at once. “Take down” asks first.',
    reader: 'A table whose open rows are headed by what was reported, with the comment quoted.',
  },
  'Console/Settings': {
    use: 'For what the operator can change without a restart.',
    avoid: 'Not for secrets or the server’s configuration, or for one person’s account.',
    do: 'Give each section its own submission, so that an answer shows where it belongs.',
    dont: 'Don’t add one Save for the whole page.',
    keyboard: 'Each section is a form of its own, and Enter saves only that one.',
    reader: 'A region for each section, named by its heading. Each Save button says what it saves.',
  },
  'Console/SiteRevenue': {
    use: 'Under Payouts, to move the operator’s own tokens and BNB to the float or to their wallet.',
    avoid: 'Not for card revenue, which lands at the card processor.',
    do: 'Put an asset in `working` while it is moved.',
    dont: 'Don’t move any other amount than the `units` that the admin confirmed.',
    keyboard: 'Each button asks first, and Escape moves nothing.',
    reader:
      'A table whose rows are headed by the amount that is free to move. The dialog’s name repeats it.',
  },
  'Console/Invoices': {
    use: 'For an admin to find an invoice or a credit note, and to export a period for the accountant.',
    avoid: 'Not to refund, which Orders does.',
    do: 'Pass the addresses that are being fetched in `saving`.',
    dont: 'Don’t look for a way to edit one. A credit note corrects an invoice.',
    keyboard: '“Export CSV” opens a dialog with a form. Escape closes it.',
    reader: 'A table whose rows are headed by the number. A credit note says so in words.',
  },
  'Console/Tax': {
    use: 'For an admin to set the seller’s details and each country’s rates.',
    avoid: 'Not to see the tax that was collected, which the export under Invoices adds up.',
    do: 'Read a submitted rate with `readPercent`. It comes as it was typed.',
    dont: 'Don’t ask again in `onRemove`. The admin has confirmed by then.',
    keyboard: 'Each form is saved by its own button. Adding or editing rates opens a dialog.',
    reader: 'The rates are a table whose rows are headed by the country.',
  },
};
