import type { Canvas } from './canvas.js';
import { bedroom } from './indoors.js';
import type { Listing } from './listing.js';
import { harbour, lakeHouse } from './outdoors.js';

const berth = (name: string, metres: number, scene: (canvas: Canvas) => void): Listing => ({
  scenes: { 'A sailing boat beside a pontoon': scene },
  description: `A sheltered berth for a boat of up to ${metres} m. Water, shore power and showers are included.`,
  translations: {
    de: {
      name: `Liegeplatz ${name}, ${metres} m`,
      description: `Ein geschützter Liegeplatz für Boote bis ${metres} m. Wasser, Landstrom und Duschen sind inbegriffen.`,
    },
    es: {
      name: `Amarre ${name}, ${metres} m`,
      description: `Un amarre resguardado para barcos de hasta ${metres} m. Incluye agua, electricidad y duchas.`,
    },
    fr: {
      name: `Place de port ${name}, ${metres} m`,
      description: `Une place abritée pour un bateau jusqu’à ${metres} m. Eau, électricité et douches comprises.`,
    },
    pt: {
      name: `Vaga ${name}, ${metres} m`,
      description: `Uma vaga abrigada para barcos de até ${metres} m. Inclui água, energia e chuveiros.`,
    },
  },
});

export const STAYS: Record<string, Listing> = {
  'guesthouse-double': {
    scenes: { 'A guesthouse between a lake and mountains': lakeHouse, 'A double bed by a window': bedroom },
    description:
      'A quiet room for two, a few steps from the lake, with its own bathroom and a view of the mountains.\n\nBreakfast is served on the terrace until ten.',
    translations: {
      de: {
        name: 'Doppelzimmer',
        rates: {
          'Summer weekend': 'Sommerwochenende',
          Summer: 'Sommer',
          'Winter weekend': 'Winterwochenende',
          Winter: 'Winter',
          Weekend: 'Wochenende',
        },
        description:
          'Ein ruhiges Zimmer für zwei, wenige Schritte vom See, mit eigenem Bad und Bergblick.\n\nFrühstück gibt es bis zehn Uhr auf der Terrasse.',
        addOns: { 'tourist-tax': 'Ortstaxe', breakfast: 'Frühstück', parking: 'Parkplatz' },
      },
      es: {
        name: 'Habitación doble',
        rates: {
          'Summer weekend': 'Fin de semana de verano',
          Summer: 'Verano',
          'Winter weekend': 'Fin de semana de invierno',
          Winter: 'Invierno',
          Weekend: 'Fin de semana',
        },
        description:
          'Una habitación tranquila para dos, a unos pasos del lago, con baño propio y vistas a la montaña.\n\nEl desayuno se sirve en la terraza hasta las diez.',
        addOns: { 'tourist-tax': 'Tasa turística', breakfast: 'Desayuno', parking: 'Aparcamiento' },
      },
      fr: {
        name: 'Chambre double',
        rates: {
          'Summer weekend': 'Week-end d’été',
          Summer: 'Été',
          'Winter weekend': 'Week-end d’hiver',
          Winter: 'Hiver',
          Weekend: 'Week-end',
        },
        description:
          'Une chambre calme pour deux, à quelques pas du lac, avec salle de bains et vue sur les montagnes.\n\nLe petit-déjeuner est servi en terrasse jusqu’à dix heures.',
        addOns: { 'tourist-tax': 'Taxe de séjour', breakfast: 'Petit-déjeuner', parking: 'Parking' },
      },
      pt: {
        name: 'Quarto duplo',
        rates: {
          'Summer weekend': 'Fim de semana de verão',
          Summer: 'Verão',
          'Winter weekend': 'Fim de semana de inverno',
          Winter: 'Inverno',
          Weekend: 'Fim de semana',
        },
        description:
          'Um quarto tranquilo para dois, a poucos passos do lago, com banheiro privativo e vista para as montanhas.\n\nO café da manhã é servido no terraço até as dez.',
        addOns: { 'tourist-tax': 'Taxa de turismo', breakfast: 'Café da manhã', parking: 'Estacionamento' },
      },
    },
  },
  'marina-a1': berth('A1', 10, harbour(['#62b6e8', '#e3f4fb'], ['#3fb0c9', '#146c9c'], '#f0473f', 1.05)),
  'marina-a3': berth('A3', 12, harbour(['#a9c8ee', '#ffe9c9'], ['#74c3c0', '#1f7f8f'], '#ffc857', 1.25)),
  'marina-b1': berth('B1', 18, harbour(['#5b4b9a', '#ffab7a'], ['#b9739a', '#2c3571'], '#ffd9b0', 1.6)),
};
