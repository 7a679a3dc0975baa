export { Layout, type LayoutBlock, type LayoutKind, type LayoutProps } from './Layout/Layout';
