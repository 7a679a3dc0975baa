export { favoritesModule } from './routes';
export { setFavorite } from './service';
