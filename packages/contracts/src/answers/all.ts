export * from './accounts';
export * from './catalogue';
export * from './console';
export * from './live';
export * from './money';
export * from './signIn';
export * from './site';
export * from './studio';
