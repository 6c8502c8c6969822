import { photoStudio, treatmentRoom } from './indoors.js';
import type { Listing } from './listing.js';
import { court, racket } from './outdoors.js';

export const APPOINTMENTS: Record<string, Listing> = {
  'clinic-physio': {
    scenes: { 'A bright treatment room': treatmentRoom },
    payAtDesk: true,
    description:
      'Forty-five minutes with a physiotherapist: assessment, treatment and exercises to take home.\n\nWear loose clothes, and bring any recent scans.',
    translations: {
      de: {
        name: 'Physiotherapie',
        description:
          '45 Minuten Physiotherapie: Befund, Behandlung und Übungen für zu Hause.\n\nTragen Sie bequeme Kleidung und bringen Sie aktuelle Aufnahmen mit.',
        questions: {
          complaint: 'Was führt Sie zu uns?',
          side: 'Welche Seite?',
          weeks: 'Seit wie vielen Wochen?',
          born: 'Geburtsdatum',
          consent: 'Ich willige in die Behandlung ein',
        },
        choices: { Left: 'Links', Right: 'Rechts', Both: 'Beide' },
      },
      es: {
        name: 'Fisioterapia',
        description:
          '45 minutos de fisioterapia: valoración, tratamiento y ejercicios para casa.\n\nLleve ropa cómoda y sus pruebas recientes.',
        questions: {
          complaint: '¿Qué le trae por aquí?',
          side: '¿Qué lado?',
          weeks: '¿Desde hace cuántas semanas?',
          born: 'Fecha de nacimiento',
          consent: 'Acepto recibir el tratamiento',
        },
        choices: { Left: 'Izquierdo', Right: 'Derecho', Both: 'Ambos' },
      },
      fr: {
        name: 'Kinésithérapie',
        description:
          '45 minutes de kinésithérapie : bilan, soins et exercices à faire chez vous.\n\nPortez une tenue ample et apportez vos examens récents.',
        questions: {
          complaint: 'Qu’est-ce qui vous amène ?',
          side: 'De quel côté ?',
          weeks: 'Depuis combien de semaines ?',
          born: 'Date de naissance',
          consent: 'Je consens aux soins',
        },
        choices: { Left: 'Gauche', Right: 'Droit', Both: 'Les deux' },
      },
      pt: {
        name: 'Fisioterapia',
        description:
          '45 minutos de fisioterapia: avaliação, tratamento e exercícios para casa.\n\nUse roupas leves e traga seus exames recentes.',
        questions: {
          complaint: 'O que traz você aqui?',
          side: 'Qual lado?',
          weeks: 'Há quantas semanas?',
          born: 'Data de nascimento',
          consent: 'Concordo com o tratamento',
        },
        choices: { Left: 'Esquerdo', Right: 'Direito', Both: 'Ambos' },
      },
    },
  },
  'padel-court': {
    scenes: { 'A blue padel court with glass walls': court },
    payAtDesk: true,
    description:
      'Ninety minutes on one of three glass-walled courts, for up to four players.\n\nFloodlights and changing rooms are included.',
    translations: {
      de: {
        name: 'Platzmiete',
        rates: { Peak: 'Hauptzeit', 'Off-peak': 'Nebenzeit' },
        description:
          '90 Minuten auf einem von drei Glascourts, für bis zu vier Personen.\n\nFlutlicht und Umkleiden sind inbegriffen.',
      },
      es: {
        name: 'Alquiler de pista',
        rates: { Peak: 'Hora punta', 'Off-peak': 'Hora valle' },
        description:
          '90 minutos en una de las tres pistas de cristal, para hasta cuatro jugadores.\n\nIncluye iluminación y vestuarios.',
      },
      fr: {
        name: 'Location de terrain',
        rates: { Peak: 'Heures pleines', 'Off-peak': 'Heures creuses' },
        description:
          '90 minutes sur l’un des trois terrains vitrés, jusqu’à quatre joueurs.\n\nÉclairage et vestiaires compris.',
      },
      pt: {
        name: 'Aluguel de quadra',
        rates: { Peak: 'Horário de pico', 'Off-peak': 'Fora do pico' },
        description:
          '90 minutos em uma das três quadras de vidro, para até quatro jogadores.\n\nInclui iluminação e vestiários.',
      },
    },
  },
  'padel-racket': {
    scenes: { 'A padel racket and a ball': racket },
    payAtDesk: true,
    description: 'A light racket for the length of your game. Collect it at the desk.',
    translations: {
      de: {
        name: 'Leihschläger',
        description: 'Ein leichter Schläger für die Dauer Ihres Spiels. Abholung am Empfang.',
      },
      es: {
        name: 'Alquiler de pala',
        description: 'Una pala ligera para todo el partido. Se recoge en recepción.',
      },
      fr: {
        name: 'Location de raquette',
        description: 'Une raquette légère pour toute la partie. À retirer à l’accueil.',
      },
      pt: {
        name: 'Aluguel de raquete',
        description: 'Uma raquete leve para toda a partida. Retire na recepção.',
      },
    },
  },
  'studio-portrait': {
    scenes: { 'A stool between two studio lights': photoStudio },
    description: 'An hour in the studio with a photographer. Ten edited pictures follow within a week.',
    translations: {
      de: {
        name: 'Porträtshooting',
        description: 'Eine Stunde im Fotostudio. Zehn bearbeitete Bilder folgen innerhalb einer Woche.',
        addOns: { 'make-up': 'Make-up', print: 'A4-Abzug' },
      },
      es: {
        name: 'Sesión de retrato',
        description: 'Una hora en el estudio con un fotógrafo. Recibirá diez fotos editadas en una semana.',
        addOns: { 'make-up': 'Maquillaje', print: 'Copia A4' },
      },
      fr: {
        name: 'Séance portrait',
        description:
          'Une heure en studio avec un photographe. Dix photos retouchées suivent sous une semaine.',
        addOns: { 'make-up': 'Maquillage', print: 'Tirage A4' },
      },
      pt: {
        name: 'Ensaio de retrato',
        description: 'Uma hora no estúdio com um fotógrafo. Dez fotos editadas chegam em até uma semana.',
        addOns: { 'make-up': 'Maquiagem', print: 'Impressão A4' },
      },
    },
  },
};
