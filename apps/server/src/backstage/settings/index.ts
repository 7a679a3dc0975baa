export { settingsModule } from './routes';
export { savedSettings, seedSetting } from './saved';
