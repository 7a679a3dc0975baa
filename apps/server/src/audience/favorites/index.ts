export { favoritesModule } from './routes';
export { setFavorite } from './service';
export { favorites } from './tables';
