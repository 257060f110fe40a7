import './snake';
import './feast';
import './duel';
import './bird';
import './feathers';
import './maze';
