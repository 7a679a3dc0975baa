import type { Guide } from './guidance';

export const walletGuide: Guide = {
  'Wallet/CoinList': {
    use: 'To show what a wallet holds, with its value.',
    avoid: 'For one holding of your own making, use the wallet row. For a price, use Price.',
    do: 'Pass null while balances or prices load, so that it shows dots.',
    dont: 'Don’t compute with what it shows. Every amount is rounded down.',
    keyboard: 'One stop: “About held funds”, which shows its hint.',
    reader: 'A list named “Coins”. Each entry gives the name, the amount and the value.',
  },
  'Wallet/CopyButton': {
    use: 'Beside an address, a key or a code.',
    avoid: 'Not as the only way to get the text, since a browser may refuse to copy.',
    do: 'Say in `what` which thing it copies.',
    dont: 'Don’t add a toast. It says “Copied” itself.',
    keyboard: 'Enter or Space copies, and the focus stays.',
    reader: 'Named “Copy” and then `what`. “Copied” or “Couldn’t copy” is read out.',
  },
  'Wallet/Deposit form': {
    use: 'To ask how much to bring in from an external wallet.',
    avoid: 'Not to buy tokens, which the “Buy tokens” screen does.',
    do: 'Show ExternalWalletModal after `onSubmit`, while the wallet is waited for.',
    dont: 'Don’t turn the amount into a JavaScript number, which would lose its last digits.',
    keyboard:
      'The arrow keys choose the coin, and Enter sends. A refusal moves the focus to the amount.',
    reader: 'A group named “What to deposit”, then a field whose error is its description.',
  },
  'Wallet/ExternalWallets': {
    use: 'To list linked wallets, each with its explorer page and a way to copy it.',
    avoid: 'Not to choose a wallet to pay from, which ExternalWalletModal does.',
    do: 'Set `loading` until the list is known, or it says “Not Connected”.',
    dont: 'Don’t pass `onUnlink` where wallets are only shown, as in the side panel.',
    keyboard: 'Each row has a link, which opens a new tab, then Copy and perhaps Unlink.',
    reader: 'A list named “External wallets”. Each button names its shortened address.',
  },
  'Wallet/QrCode': {
    use: 'To hand an address or a key to a phone.',
    avoid: 'Not as the only form of it: nobody can scan their own screen.',
    do: 'Put the same value beside it as text that can be copied.',
    dont: 'Don’t recolour or crop it. Scanners need black on white, and the margin.',
    keyboard: 'It takes no focus.',
    reader: 'An image named by `label`. What it encodes is not read.',
  },
  'Wallet/Transaction row': {
    use: 'In a list, for one payment, earning or transfer.',
    avoid: 'For what someone owns, use the order row.',
    do: 'Pass the amount with its sign, and keep failed and pending ones in the list.',
    dont: 'Don’t add a badge to a completed one. Only the exceptions have one.',
    keyboard: 'One stop, “View on chain”, when it has a hash.',
    reader:
      'A list item: the title, the kind, the time, any status in words, and the signed amount.',
  },
  'Wallet/Wallet row': {
    use: 'In a list, for one holding: its name on one side, its amount and value on the other.',
    avoid: 'For the site’s own coins, CoinList formats and places the rows.',
    do: 'Pass `amount` and `value` as they should read, and null as `change` while the price loads.',
    dont: 'Don’t pass 0 for a change that is unknown. A price that has not risen is red.',
    keyboard: 'It takes no focus, unless its name holds a control.',
    reader: 'A list item. The arrow is read as “Up” or “Down”, so nothing rests on the colour.',
  },
  'Wallet/WalletSection': {
    use: 'In AccountPanel, for the balances and the linked wallets at a glance.',
    avoid: 'Not to deposit or withdraw. It links to the wallet’s page for that.',
    do: 'Pass null while balances load, so that it shows dots and not zero.',
    dont: 'Don’t hide its buttons yourself. It leaves out what the site’s payment methods lack.',
    keyboard: 'Tab reaches Receive, the link to buy, the hint on held funds and each wallet.',
    reader: 'A region named “Wallet”, with the lists “Coins” and “External wallets”.',
  },
  'Wallet/Withdraw form': {
    use: 'To ask what to take out and where to, with the fee and what arrives.',
    avoid: 'Not for card earnings, which the operator pays out.',
    do: 'Pass the linked `wallets`, so that nobody has to type an address.',
    dont: 'Don’t fill in the address beforehand. A withdrawal cannot be undone.',
    keyboard:
      'Tab goes through the coin, the address, the linked wallets, the amount and Max. Enter in a field sends.',
    reader:
      'The address is described by its network and the warning, and the amount by its minimum. The summary changes without being announced.',
  },
  'Wallet/Invoice files': {
    use: 'Around a list of purchases, transactions or orders, so that each sale offers its PDFs.',
    avoid: 'Not for the list of all invoices, which the console’s Invoices section shows.',
    do: 'Fetch the file with the user’s token in `onSave`.',
    dont: 'Don’t turn the addresses into links. A link sends no token.',
    keyboard: 'Tab reaches each row’s buttons.',
    reader: 'The buttons stand in the row of the sale that they belong to.',
  },
};
