export { EnvironmentBadge } from './EnvironmentBadge/EnvironmentBadge';
export { FeaturedBlock, type FeaturedBlockProps } from './FeaturedBlock/FeaturedBlock';
export { Footer } from './Footer/Footer';
export { Header, type HeaderProps } from './Header/Header';
export { HeadsetBlock } from './HeadsetBlock/HeadsetBlock';
export { MobileNav, type MobileNavProps } from './MobileNav/MobileNav';
export { QuickBar } from './QuickBar/QuickBar';
export { ThemeSwitch } from './ThemeSwitch/ThemeSwitch';
export { UpdatesBlock, type UpdatesBlockProps } from './UpdatesBlock/UpdatesBlock';
